import path from "node:path";
import { build } from "tsdown";
import { workers } from "../../../tsdown.config.mjs";

/** Node 20 cannot run the workers' TypeScript, so the tests get them bundled as users do. */
export default async function buildWorkers() {
  const cwd = path.resolve(import.meta.dirname, "../../..");
  const outDir = path.resolve(import.meta.dirname, "../dist");
  const here = { cwd, outDir, config: false, clean: false, logLevel: "error" };
  await Promise.all(workers.map((worker) => build({ ...worker, ...here })));
}
