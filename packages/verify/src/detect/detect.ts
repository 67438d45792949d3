import type { Detected, ProjectFiles } from "@pawl/engine/ports";
import { openFolder } from "./folder.ts";
import { detectGo } from "./go.ts";
import { detectJavaScript } from "./javascript.ts";
import { detectPython } from "./python.ts";
import { detectRust } from "./rust.ts";
import { ladderOf } from "./steps.ts";

export async function detect(files: ProjectFiles): Promise<Detected> {
  const root = await openFolder(files, "");
  const toolchains = [
    await detectJavaScript(files, root),
    await detectPython(root),
    detectGo(root),
    await detectRust(root),
  ].filter((toolchain) => toolchain !== null);
  return {
    rungs: ladderOf(toolchains),
    setup: toolchains.flatMap(({ setup }) => setup),
    fix: toolchains.flatMap(({ fix }) => fix),
    port: toolchains.find(({ port }) => port)?.port ?? null,
    toolchains: toolchains
      .filter(({ checks }) => checks.length > 0)
      .map(({ name, extensions, checks }) => ({
        name,
        folder: "",
        extensions,
        commands: checks.map(({ run }) => run),
        testCommands: checks.flatMap(({ step, run }) =>
          ["test", "e2e"].includes(step) ? run : [],
        ),
      })),
  };
}
