import { writeFile } from "node:fs/promises";
import path from "node:path";
import { envFilesLeftOut } from "@pawl/engine";
import type { Rung } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { openRepository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import { verifier } from "@pawl/verify";
import { checkoutFiles } from "../wiring/checkout-files.ts";
import { configText } from "./text.ts";

export interface WrittenConfig {
  file: string;
  ladder: Rung[];
  setup: string[];
}

/** Writes `pawl.config.json` and nothing else, so it needs no Pawl home. */
export async function initConfig(options: {
  cwd: string;
  force?: boolean;
  env?: Environment;
}): Promise<WrittenConfig> {
  const repository = await openRepository(options.cwd, options.env ?? process.env);
  const files = await checkoutFiles(repository);
  const { rungs, setup } = await verifier.detect(files);
  const text = configText({
    ladder: rungs.map(({ name, run, heavy }) => ({ name, run, ...(heavy && { heavy }) })),
    // Manifests and lockfiles are a step's inputs anyway.
    setup: setup.map(({ run, when }) => (when.includes("**") ? { run, when } : { run })),
    envFiles: await envFilesLeftOut(repository, []),
    styleSample: (await files.read("package.json")) ?? "",
  });

  const file = path.join(repository.root, "pawl.config.json");
  await writeFile(file, text, { flag: options.force ? "w" : "wx" }).catch(
    (cause: NodeJS.ErrnoException) => {
      throw cause.code === "EEXIST"
        ? new PawlError("usage", `${file} exists already.`, "Edit it, or replace it with --force.")
        : new PawlError(
            "environment",
            `Cannot write ${file} (${cause.code}).`,
            "Make it a file that you may write to.",
          );
    },
  );
  return { file, ladder: rungs, setup: setup.map((step) => step.run) };
}
