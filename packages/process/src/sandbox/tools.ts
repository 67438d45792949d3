import path from "node:path";
import { findProgram } from "../find-program.ts";
import { absoluteFolders } from "../paths.ts";
import type { Environment } from "../spec.ts";
import { SandboxError } from "./error.ts";

const packages = { bwrap: "bubblewrap", socat: "socat", rg: "ripgrep", bash: "bash" };
type Tool = keyof typeof packages;

/** The absolute paths of the programs that a sandbox needs. macOS needs only some of them. */
export type Tools = Partial<Record<Tool, string>>;

export async function findTools(env: Environment): Promise<Tools> {
  const isLinux = process.platform === "linux";
  const needed: Tool[] = isLinux ? ["bwrap", "socat", "rg", "bash"] : ["rg", "bash"];
  const PATH = env.PATH && absoluteFolders(env.PATH).join(path.delimiter);
  const tools: Tools = {};
  for (const name of needed) tools[name] = (await findProgram(name, { PATH })) ?? undefined;

  const missing = needed.filter((name) => tools[name] === undefined);
  if (missing.length === 0) return tools;
  const install = isLinux ? "apt install" : "brew install";
  throw new SandboxError(
    `${missing.join(", ")} ${missing.length === 1 ? "is" : "are"} not on PATH.`,
    `Install what is missing, as with \`${install} ${missing.map((name) => packages[name]).join(" ")}\`.`,
  );
}
