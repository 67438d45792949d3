import { PawlClient } from "@pawl/http/client";

const key = "pawl-token";

/** A sign-in link has its token after the `#`. It is removed from the address bar and the history at once. */
function takeFromAddress(): boolean {
  const given = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (given === undefined) return false;
  history.replaceState(null, "", location.pathname + location.search);
  localStorage.setItem(
    key,
    new URLSearchParams(`token=${given.replaceAll("+", "%2B")}`).get("token") ?? "",
  );
  return true;
}

takeFromAddress();
addEventListener("hashchange", () => takeFromAddress() && location.reload());

const token = localStorage.getItem(key);
export const isSignedIn = token !== null;
export const api = new PawlClient({ url: location.origin, token: token ?? "" });

/** With null, signs out. */
export function signIn(next: string | null): void {
  if (next === null) localStorage.removeItem(key);
  else localStorage.setItem(key, next);
  location.reload();
}
