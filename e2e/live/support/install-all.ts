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

/** Before any test, so that none counts against a test's time. Those that share a cache take turns. */
export default async function installAll(): Promise<void> {
  await Promise.all([installFromConda(), installFromNpm()]);
  installDebianToolchains();
}

async function installFromConda(): Promise<void> {
  for (const kit of Object.keys(kits)) await installKit(kit);
}

async function installFromNpm(): Promise<void> {
  for (const install of agents) await install();
  for (const manager of Object.values(packageManagers)) await installProgram(manager);
}
