import { existsSync, readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import isPathInside from "is-path-inside";
import { absoluteFolders } from "../paths.ts";
import type { Environment } from "../spec.ts";
import { SandboxError } from "./error.ts";
import { launchFiles } from "./launch-files.ts";
import type { SandboxPolicy } from "./policy.ts";

/** A read-only mount does not keep anyone from a socket, so the folders that hold them are hidden. */
function socketFolders(): string[] {
  return real(["/tmp", "/run", "/var/run", tmpdir()]);
}

/** The policy as sandbox-runtime needs it: real paths, and with what every launch hides and needs. */
export function completePolicy(
  policy: SandboxPolicy,
  env: Environment,
  folder: string,
): SandboxPolicy {
  const writable = real([...policy.writable, launchFiles(folder).tmp]);
  const hidden = [...socketFolders(), ...real(policy.hidden)];
  // sandbox-runtime opens this folder to every sandbox on the machine.
  const readOnly = real([...policy.readOnly, "/tmp/claude"]);
  assertLiteral([...writable, ...hidden, ...readOnly]);

  const readable = real([...policy.readable, ...programFolders(env), folder])
    .filter((file) => hidden.some((outer) => isPathInside(file, outer)))
    .flatMap((file) => around(file, writable, hidden));
  // The launcher adds its sockets later, so the whole folder is readable. `tmp` is mounted again.
  const [launch = folder, tmp = folder] = real([folder, launchFiles(folder).tmp]);
  return {
    domains: policy.domains,
    writable,
    readOnly,
    hidden: [...hidden, tmp],
    readable: [...readable.filter((file) => !isPathInside(file, launch)), launch],
  };
}

/** Version managers put links in the socket folders, and a link there would be gone. */
export function reachablePath({ PATH }: Environment): string | undefined {
  const hidden = socketFolders();
  return PATH?.split(path.delimiter)
    .map((folder) =>
      path.isAbsolute(folder) && hidden.some((outer) => isPathInside(folder, outer))
        ? (real([folder])[0] ?? folder)
        : folder,
    )
    .join(path.delimiter);
}

/** The folders of Pawl and of the programs on PATH that hiding the socket folders would hide too. */
function programFolders({ PATH }: Environment): string[] {
  const hidden = socketFolders();
  const own = [path.dirname(fileURLToPath(import.meta.url)), path.dirname(process.execPath)];
  return real([...own, ...absoluteFolders(PATH)])
    .flatMap((folder) => {
      const packages = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0];
      return [folder, packages ?? (/\/(bin|dist)$/.test(folder) ? path.dirname(folder) : folder)];
    })
    .filter((folder) => hidden.some((outer) => isPathInside(folder, outer)));
}

/** A readable mount would cover a writable one inside it, so such a folder is mounted in parts. */
function around(file: string, writable: string[], hidden: string[]): string[] {
  if (writable.includes(file) || hidden.includes(file)) return [];
  if (!writable.some((inner) => isPathInside(inner, file))) return [file];
  return readdirSync(file, { withFileTypes: true })
    .filter((entry) => !entry.isSymbolicLink())
    .flatMap(({ name }) => around(path.join(file, name), writable, hidden));
}

function assertLiteral(files: readonly string[]): void {
  const pattern = files.find((file) => /[*?[\]]/.test(file));
  if (pattern === undefined) return;
  throw new SandboxError(
    `it would take the path ${pattern} for a pattern.`,
    "Use a path without *, ?, [ and ].",
  );
}

/** The real paths of the files that exist. sandbox-runtime would create a placeholder for others. */
function real(files: readonly string[]): string[] {
  return [...new Set(files.filter((file) => existsSync(file)).map((file) => realpathSync(file)))];
}
