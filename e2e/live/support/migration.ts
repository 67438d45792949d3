import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { createProject, offlineNpmrc } from "../../support/project.ts";
import { installScript } from "../../support/web-app.ts";

export const example = fileURLToPath(new URL("../../../examples/js-to-ts", import.meta.url));
/** The version that the example asks for. */
export const typescript = fileURLToPath(
  new URL("../../../node_modules/typescript-native", import.meta.url),
);

export async function plannedExample(...flags: string[]) {
  const project = createProject({ ".npmrc": offlineNpmrc });
  fs.cpSync(`${example}/project`, project.dir, { recursive: true });
  project.write({
    "../install.sh": installScript({ typescript }),
    "pawl.config.json": JSON.stringify({ setup: 'sh "$SCRATCH/install.sh"' }),
  });
  project.git("add", "-A");
  project.git("commit", "-qm", "A calculator");
  const planned = await project.pawl(
    "plan",
    "--each",
    "src/**/*.js",
    "--task",
    "Convert {file} to TypeScript",
    "--by-imports",
    ...flags,
  );
  expect(planned.exitCode, planned.stderr).toBe(0);
  return project;
}
