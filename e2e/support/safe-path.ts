import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Node and the system's tools, but no agent that the developer happens to have installed. */
export function safePath(...alsoHidden: string[]) {
  const hidden = [
    "claude",
    "codex",
    "gemini",
    "opencode",
    "copilot",
    "cursor-agent",
    "amp",
    // It would give Pawl the developer's token.
    "gh",
    ...alsoHidden,
  ];
  const hasAny = (folder: string) => hidden.some((name) => fs.existsSync(path.join(folder, name)));
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => {
      if (folder.includes("node_modules")) return [];
      return hasAny(folder) ? [withoutPrograms(folder, hidden)] : [folder];
    })
    .join(path.delimiter);
}

const mirrors = new Map<string, string>();

/** A folder of links to all of another's programs but some. */
function withoutPrograms(folder: string, names: string[]) {
  const key = [folder, ...names].join();
  const known = mirrors.get(key);
  if (known) return known;
  const mirror = fs.mkdtempSync(path.join(tmpdir(), "pawl-e2e-bin-"));
  for (const name of fs.readdirSync(folder).filter((entry) => !names.includes(entry))) {
    fs.symlinkSync(path.join(folder, name), path.join(mirror, name));
  }
  process.once("exit", () => fs.rmSync(mirror, { recursive: true, force: true }));
  mirrors.set(key, mirror);
  return mirror;
}
