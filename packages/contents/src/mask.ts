import { maskData, type Secret } from "@pawl/process";
import { findCredentials } from "./credentials.ts";
import type { Leak } from "./unfit.ts";

/** What Pawl goes by, and what no agent wrote. */
const spared = ["commit", "tree", "run", "id", "rung", "place", "artifacts"];

/** Also in a patch, where a sign before each line hides the key from secretlint. */
const keyBody = /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[\s\w+/=\\]{64,}(?=-----END)/g;

/** Data that is about to be stored or committed, without the sensitive values. */
export function withoutSecrets<Data>(data: Data, secrets: readonly Secret[]): Data {
  const values = secrets.filter(({ isSensitive }) => isSensitive).map(({ value }) => value);
  return maskData(data, values, spared);
}

/** The same for what an agent said or named, which may hold a credential that Pawl was never given. */
export async function withoutCredentials<Data>(
  data: Data,
  secrets: readonly Secret[],
): Promise<Data> {
  const masked = withoutSecrets(data, secrets);
  const text = JSON.stringify(masked).replace(/\\[nrt"]/g, "\n");
  const found = (await findCredentials("message", text)).map((sighting) => sighting.text);
  return maskData(masked, [...found, ...(text.match(keyBody) ?? [])], spared);
}

export const leftOutNotice = "(Files that may hold a secret are left out.)\n";

/** A patch without the files that hold a secret, for where its value is not known, such as a worker's. */
export function withoutLeaks(patch: string, leaks: readonly Leak[]): string {
  const isSafe = (part: string): boolean => {
    const header = part.slice(0, part.indexOf("\n"));
    return !leaks.some(
      ({ file }) => file.includes("[masked]") || header.includes('"') || header.includes(file),
    );
  };
  const parts = patch.split(/^(?=diff --git )/m);
  const omission = parts.every(isSafe) ? "" : leftOutNotice;
  return omission + parts.filter(isSafe).join("");
}
