import type { Detected, ProjectFiles } from "@pawl/engine/ports";
import { seenFromRoot } from "./in-folder.ts";
import { findParts } from "./parts.ts";
import { isTest, ladderOf } from "./steps.ts";

export async function detect(files: ProjectFiles): Promise<Detected> {
  const toolchains = (await findParts(files)).map(({ folder, toolchain }) => ({
    ...seenFromRoot(toolchain, folder.path),
    folder: folder.path,
  }));
  return {
    rungs: ladderOf(toolchains),
    setup: toolchains.flatMap(({ setup }) => setup),
    fix: toolchains.flatMap(({ fix }) => fix),
    port: toolchains.find(({ port }) => port)?.port ?? null,
    toolchains: toolchains
      .filter(({ checks }) => checks.length > 0)
      .map(({ name, folder, language, checks }) => ({
        name,
        folder,
        extensions: language.extensions,
        commands: checks.map(({ run }) => run),
        testCommands: checks.filter(isTest).map(({ run }) => run),
      })),
  };
}
