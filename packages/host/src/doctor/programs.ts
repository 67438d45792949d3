import { agentFor } from "@pawl/agents";
import { Tools, untestedError, type RunSettings } from "@pawl/engine";
import type { Repository } from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import { missingProgram, type Environment } from "@pawl/process";
import { assertSandboxStarts } from "@pawl/runner";
import { findBrowser, verifier } from "@pawl/verify";
import { agentsInUse, describeAgent } from "../start/agents-in-use.ts";
import type { Findings } from "./findings.ts";

export interface Project {
  repository: Repository;
  env: Environment;
  settings: RunSettings;
  /** Where the next attempt would start. Null before the first commit. */
  commit: string | null;
  /** Null without a plan. */
  open: PlanTask[] | null;
}

/** Whether this machine has all that a run of the project would start. */
export async function checkPrograms(findings: Findings, project: Project): Promise<void> {
  await checkAgents(findings, project);
  await checkSandbox(findings, project);
  await checkTools(findings, project);
}

async function checkAgents(findings: Findings, { settings, open, env }: Project): Promise<void> {
  for (const choice of agentsInUse(settings, open?.length ? open : [undefined])) {
    await findings.attempt("agent", async () => {
      await agentFor(choice).assertInstalled(env);
      findings.ok("agent", describeAgent(choice));
    });
  }
}

async function checkSandbox(findings: Findings, { settings, env }: Project): Promise<void> {
  if (settings.sandbox === null) return;
  await findings.attempt("sandbox", async () => {
    await assertSandboxStarts(env);
    findings.ok("sandbox", "starts");
  });
}

async function checkTools(findings: Findings, project: Project): Promise<void> {
  const { repository, settings, commit, open, env } = project;
  const tools = new Tools(repository.git, verifier, settings, []);
  const setup = commit === null ? (settings.setup ?? []) : (await tools.workspace(commit)).setup;
  const ladder = await tools.ladder(commit === null ? [] : [commit]);
  const own = open?.flatMap((task) => task.verify) ?? [];

  const commands = [
    ...setup.map(({ run }) => ({ subject: "setup", run, label: run })),
    ...ladder.map(({ name, run }) => ({ subject: "ladder", run, label: `${name}: ${run}` })),
    ...[...new Set(own)].map((run) => ({ subject: "ladder", run, label: null })),
  ];
  for (const { subject, run, label } of commands) {
    const missing = await missingProgram(run, env);
    const cure = "Install it, or correct the command.";
    if (missing !== null) findings.problem(subject, `\`${run}\` cannot start: ${missing}.`, cure);
    else if (label !== null) findings.ok(subject, label);
  }

  if (ladder.some((rung) => rung.smoke)) {
    const browser = await findBrowser(env);
    if (browser !== null) findings.ok("browser", browser);
    else
      findings.problem(
        "browser",
        "The smoke rung has no browser.",
        "Install Chromium, or name one with `browser` in pawl.config.json.",
      );
  }

  const hasOwnChecks = Boolean(open?.length && open.every((task) => task.verify.length > 0));
  const isChecked = ladder.length > 0 || !hasOwnChecks;
  const untested = commit !== null && isChecked ? await tools.untestedParts(commit) : [];
  if (commit !== null && untested.length > 0 && !(await tools.isNewProject(commit))) {
    const { message, cure } = untestedError(untested);
    return findings.problem("ladder", message, cure);
  }

  if (ladder.length > 0) return;
  const cure = "Set `ladder` in pawl.config.json, or pass --verify CMD to `pawl run`.";
  if (hasOwnChecks) {
    findings.ok("ladder", "each task's own checks");
  } else if (commit === null || (await tools.isNewProject(commit))) {
    findings.warning("ladder", "There are no checks yet, so tasks would land unverified.", cure);
  } else {
    findings.problem("ladder", "Found no format, lint, type, test or build script.", cure);
  }
}
