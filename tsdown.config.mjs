import { readFile } from "node:fs/promises";
import path from "node:path";
import pkg from "./package.json" with { type: "json" };
import { collectLicences } from "./scripts/licences.mjs";

/** Inlines `import text from "./file?raw"`, as Vite does for the tests. */
const rawText = {
  name: "raw-text",
  resolveId: (id, importer) =>
    id.endsWith("?raw") ? path.resolve(path.dirname(importer), id) : null,
  async load(id) {
    if (!id.endsWith("?raw")) return null;
    const text = await readFile(id.slice(0, -"?raw".length), "utf8");
    return { code: `export default ${JSON.stringify(text)}`, moduleType: "js" };
  },
};

/** The bundler mixes up names in this package's CommonJS build, which prom-client asks for. */
const telemetryAsModule = {
  name: "telemetry-as-module",
  resolveId(id, importer) {
    return id === "@opentelemetry/api"
      ? this.resolve(id, importer, { kind: "import-statement" })
      : null;
  },
};

/** Pawl speaks English, and zod's sixty other languages would be parsed at every start. */
const englishOnly = {
  name: "english-only",
  load: (id) =>
    id.endsWith("/zod/v4/locales/index.js") ? 'export { default as en } from "./en.js";' : null,
};

const common = {
  platform: "node",
  target: "node20",
  dts: false,
  // A bundled CommonJS package may use `__filename`, which a module lacks.
  shims: true,
  logLevel: "warn",
  checks: { pluginTimings: false },
  plugins: [rawText, telemetryAsModule, englishOnly],
  // The `main` of jsonc-parser is a UMD file whose requires no bundler can follow.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  deps: {
    onlyBundle: false,
    neverBundle: Object.keys({ ...pkg.dependencies, ...pkg.peerDependencies }).map(
      (name) => new RegExp(`^${name}(/|$)`),
    ),
  },
};

/** Built apart from the CLI, so that it shares no chunk with the SDKs and starts no slower. */
export const bridges = ["api", "acp", "claude"].map((name) => ({
  ...common,
  entry: { [`${name}-bridge`]: `packages/agents/src/${name}/bridge.ts` },
  outputOptions: { codeSplitting: false },
}));

/** As CommonJS, which Node loads in about a sixth less time. */
const cli = {
  ...common,
  entry: { cli: "apps/cli/src/cli.ts" },
  format: "cjs",
  // Its externals are CommonJS too, and `import()` would first scan them for their exports.
  outputOptions: { dynamicImportInCjs: false },
};

const entry = {
  "sandbox-launcher": "packages/process/src/sandbox/launcher.ts",
  "smoke-inside": "packages/verify/src/smoke/inside.ts",
};

/** The client is an entry of its own too, since a browser can load nothing else. */
const library = {
  ...common,
  entry: { index: "apps/library/src/index.ts", client: "apps/http/src/client.ts" },
  dts: { oxc: true },
};

export default [cli, library, { ...common, entry }, ...bridges].map((config) => ({
  ...config,
  plugins: [...config.plugins, collectLicences()],
}));
