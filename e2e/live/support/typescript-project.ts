import path from "node:path";
import { execa } from "execa";
import { createProject } from "../../support/project.ts";

const cache = path.resolve(import.meta.dirname, "../../../.cache/live/npm");

const manifest = {
  name: "shop",
  private: true,
  type: "module",
  scripts: { typecheck: "tsc --noEmit", test: "vitest run" },
  dependencies: { zod: "4.6.7" },
  devDependencies: { typescript: "6.0.3", vite: "8.4.5", vitest: "4.1.12" },
};

/** A project with real dependencies, which Pawl can then install with no network. */
export async function createTypeScriptProject() {
  const project = createProject({
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify(manifest, null, 2),
    "tsconfig.json": JSON.stringify({
      compilerOptions: { strict: true, module: "nodenext", skipLibCheck: true },
    }),
    "src/price.ts": 'import { z } from "zod";\nexport const price = z.number().nonnegative();\n',
    "src/price.test.ts":
      'import { expect, test } from "vitest";\nimport { price } from "./price.js";\ntest("takes zero", () => expect(price.parse(0)).toBe(0));\n',
  });

  // Only these have the developer's own npm settings. The second asks for what Pawl's setup will.
  const npm = execa({ cwd: project.dir });
  await npm`npm install --cache ${cache} --no-audit --no-fund`;
  await npm`npm ci --cache ${cache} --no-audit --no-fund`;
  project.commit(
    { "package-lock.json": project.read("package-lock.json") },
    "Lock the dependencies",
  );
  Object.assign(project.env, {
    npm_config_registry: (await npm`npm config get registry`).stdout,
    npm_config_cache: cache,
    npm_config_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  });
  return project;
}
