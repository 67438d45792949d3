import path from "node:path";
import { build } from "tsdown";
import { bridges } from "../../../tsdown.config.mjs";

/** Node 20 cannot run the bridges' TypeScript, so the tests get them bundled as users do. */
export default async function buildBridges() {
  const cwd = path.resolve(import.meta.dirname, "../../..");
  const outDir = path.resolve(import.meta.dirname, "../dist");
  const here = { cwd, outDir, config: false, clean: false, logLevel: "error" };
  await Promise.all(bridges.map((bridge) => build({ ...bridge, ...here })));
}
