import { installKit, kits } from "../../../scripts/programs.mjs";
import { installClaude } from "./claude.ts";
import { installCodex } from "./codex.ts";
import { installCopilot } from "./copilot.ts";
import { installDebianToolchains } from "./ecosystems.ts";
import { installGemini } from "./gemini.ts";
import { installProgram } from "./install.ts";
import { installOpenCode } from "./opencode.ts";
import { packageManagers } from "./package-managers.ts";

const agents = [installClaude, installCodex, installCopilot, installGemini, installOpenCode];

/** One at a time and before any test, so that no two share a cache or count against a test's time. */
export default async function installAll(): Promise<void> {
  for (const kit of Object.keys(kits)) await installKit(kit);
  installDebianToolchains();
  for (const install of agents) await install();
  for (const manager of Object.values(packageManagers)) await installProgram(manager);
}
