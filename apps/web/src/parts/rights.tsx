import { createContext, use, type ReactNode } from "react";

export const CanWrite = createContext(false);

/** Around every control that changes something, so that a read-only user sees none of them. */
export function ForWriters({ children }: { children: ReactNode }): ReactNode {
  return use(CanWrite) && children;
}
