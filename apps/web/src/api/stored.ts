import { useMemo, useSyncExternalStore } from "react";

const prefix = "pawl ";
const listeners = new Set<() => void>();
addEventListener("storage", publish);

/** Kept in the browser and shared between its tabs, so that no reload or link loses it. */
export function useStored<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const text = useSyncExternalStore(subscribe, () => localStorage.getItem(prefix + key));
  const value = useMemo(() => JSON.parse(text ?? "null") as Value | null, [text]);
  return [value, (next) => store(key, next)];
}

/** Text that has been typed and not yet sent. `dropSent` keeps what is typed while it is on its way. */
export function useDraft(
  key: string,
): [text: string, setText: (text: string) => void, dropSent: () => void] {
  const text = useStored<string>(key)[0] ?? "";
  const setText = (next: string): void => store(key, next || null);
  const dropSent = (): void => {
    const now = stored<string>(key) ?? "";
    if (now.startsWith(text)) setText(now.slice(text.length).trimStart());
  };
  return [text, setText, dropSent];
}

export function stored<Value>(key: string): Value | null {
  return JSON.parse(localStorage.getItem(prefix + key) ?? "null") as Value | null;
}

export function store(key: string, value: unknown): void {
  if (value === null) localStorage.removeItem(prefix + key);
  else localStorage.setItem(prefix + key, JSON.stringify(value));
  publish();
}

/** `crypto.randomUUID` is missing on a page that is not served over HTTPS or from this machine. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function publish(): void {
  for (const listener of listeners) listener();
}
