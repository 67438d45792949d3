import { ApiError, PawlClient } from "@pawl/http/client";

const key = "pawl-token";
const url = location.origin;

/** The token is read for each request, so a tab cannot act on one that another has given up. */
export const api = new PawlClient({ url, token: () => localStorage.getItem(key) ?? "" });

export function isSignedIn(): boolean {
  return localStorage.getItem(key) !== null;
}

// The key is null when all of the storage has been cleared.
addEventListener("storage", (event) => (event.key ?? key) === key && location.reload());

/**
 * A link has its code or token after the `#`, which is removed from the address bar and the history
 * at once. Gives what is wrong with it, if anything. Undefined if the address has none.
 */
export async function followLink(): Promise<{ problem: string | null } | undefined> {
  if (!/^#(code|token)=./.test(location.hash)) return undefined;
  const given = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  history.replaceState(null, "", location.pathname + location.search);
  const code = given.get("code");
  try {
    await signIn(code === null ? (given.get("token") ?? "") : (await api.signIn(code)).token);
    return { problem: null };
  } catch (error) {
    if (!isRefusal(error)) return { problem: "The server cannot be reached. Open the link again." };
    return { problem: "That link has been used or revoked, or has expired." };
  }
}

/** The token is tried first, so that a bad one does not replace a good one. */
export async function signIn(token: string): Promise<void> {
  await new PawlClient({ url, token }).me();
  localStorage.setItem(key, token);
}

/** Drafts go too, since the next person at this browser could read them. */
export function signOut(): void {
  const revoked = api.signOut().catch(() => {});
  localStorage.clear();
  const patience = new Promise((resolve) => setTimeout(resolve, 2000));
  void Promise.race([revoked, patience]).then(() => location.reload());
}

export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status < 500;
}
