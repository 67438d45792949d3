import { useState } from "react";

// Back and Forward show a page as it was left. The browser cannot do that itself, since it scrolls
// before the page has been drawn.

const settlingMs = 3000;
const memory = new Map<string, unknown>();
let isReturn = false;
let stopRestoring: (() => void) | undefined;

history.scrollRestoration = "manual";
for (const type of ["scroll", "replaceState"])
  addEventListener(type, () => stopRestoring ?? remember(`scroll ${location.search}`, scrollY));
for (const type of ["wheel", "keydown", "pointerdown"])
  addEventListener(type, () => stopRestoring?.(), { passive: true });
// The router announces its own steps under this name.
addEventListener("pushState", () => {
  isReturn = false;
  stopRestoring?.();
});
addEventListener("popstate", () => {
  isReturn = true;
  restoreScroll(recall<number>(`scroll ${location.search}`) ?? 0);
});

/** Whether this page was reached by Back or Forward. */
export function hasReturned(): boolean {
  return isReturn;
}

export function remember(name: string, value: unknown): void {
  memory.set(`${location.pathname} ${name}`, value);
}

/** What this page had under that name, if the reader has come back to it. */
export function recall<Value>(name: string): Value | undefined {
  return isReturn ? (memory.get(`${location.pathname} ${name}`) as Value | undefined) : undefined;
}

/** State that decides how tall the page is. Without a name it is not remembered. */
export function useRemembered<Value>(name?: string): [Value | undefined, (value: Value) => void] {
  const [value, setValue] = useState(() => (name === undefined ? undefined : recall<Value>(name)));
  return [
    value,
    (next) => {
      if (name !== undefined) remember(name, next);
      setValue(next);
    },
  ];
}

/** The page grows as its parts arrive, so the place is taken again until the reader moves. */
function restoreScroll(top: number): void {
  stopRestoring?.();
  const growing = new ResizeObserver(() => scrollTo(0, top));
  const timer = setTimeout(() => stopRestoring?.(), settlingMs);
  growing.observe(document.body);
  stopRestoring = () => {
    clearTimeout(timer);
    growing.disconnect();
    stopRestoring = undefined;
  };
}
