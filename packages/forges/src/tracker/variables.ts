import { ForgeError } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";

/** No message repeats a value, since a token may have been put in the wrong variable. */
export function required(env: Environment, name: string, cure: string): string {
  const value = env[name]?.trim();
  if (!value) throw new ForgeError("no-token", `${name} is not set.`, cure);
  if (/^[!-~]+$/.test(value)) return value;
  throw new ForgeError(
    "no-token",
    `${name} holds spaces or other characters that it cannot have.`,
    cure,
  );
}

/** Where a token may go. It is never taken from a project's files, which anybody may have written. */
export function addressIn(name: string, value: string, example: string): URL {
  const text = value.includes("://") ? value : `https://${value}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url?.hostname ?? "");
  const isSafe = url?.protocol === "https:" || (url?.protocol === "http:" && isLocal);
  if (url && isSafe && url.username === "" && url.password === "") return url;
  throw new ForgeError(
    "no-token",
    `${name} must be an https address with no user or password in it.`,
    `Set it to one such as ${example}.`,
  );
}
