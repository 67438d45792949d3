import { useEffect } from "react";

/** `j` and `k` move between what the selector finds. Any other key presses its button in the current one. */
export function useShortcuts(stops: string): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || !/^[a-z]$/.test(key)) return;
      if (!(target instanceof Element) || target.closest("input, textarea, select, dialog")) return;
      const button = target
        .closest(stops)
        ?.querySelector<HTMLElement>(`[aria-keyshortcuts=${key}]`);
      if (!button && key !== "j" && key !== "k") return;
      // Else the letter would be typed into the dialog that it opens.
      event.preventDefault();
      button?.click();
      if (key === "j" || key === "x") move(stops, target, 1);
      if (key === "k") move(stops, target, -1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [stops]);
}

function move(stops: string, from: Element, step: 1 | -1): void {
  const all = [...document.querySelectorAll<HTMLElement>(stops)];
  const current = all.findLastIndex(
    (stop) =>
      stop === from || stop.compareDocumentPosition(from) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const next = all[current + step];
  next?.focus({ preventScroll: true });
  // A card that has been seen folds, so the place is only known once that is drawn.
  requestAnimationFrame(() => next?.scrollIntoView());
  if (next !== all.at(-1)) return;
  const item = next?.closest("[data-file]") ?? next;
  item?.parentElement?.querySelector<HTMLElement>(":scope > .more button")?.click();
}
