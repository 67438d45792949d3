import path from "node:path";
import { agentFor } from "@pawl/agents";
import {
  assertCanSign,
  assertLfsWorks,
  assertSandboxStarts,
  envFilesLeftOut,
  findCopies,
  openRepository,
  loadPlan,
  resolveCommit,
  Tools,
  userAuthor,
  usesLfs,
  type Repository,
  type RunSettings,
} from "@pawl/engine";
import type { PlanTask } from "@pawl/plan";
import { missingProgram, type Environment } from "@pawl/process";
import { findBrowser, verifier } from "@pawl/verify";
import { agentsInUse } from "./agents-in-use.ts";
import { layer, loadConfigFiles } from "./config/index.ts";
import type { Findings } from "./doctor-findings.ts";
import { findPlan, noPlan, planName } from "./find-plan.ts";
import { preview } from "./launch.ts";
import type { Parts } from "./parts.ts";
import { runnerEnv, settingsFrom } from "./settings.ts";

interface Place {
  cwd: string;
  plan?: string;
  env: Environment;
  /** Null if the Pawl home cannot be opened. */
  parts: Parts | null;
}

interface Project {
  repository: Repository;
  env: Environment;
  settings: RunSettings;
  /** Where the next attempt would start. Null before the first commit. */
  commit: string | null;
  /** Null without a plan. */
  open: PlanTask[] | null;
}

/** Goes on after a problem wherever it can, so that one visit finds them all. */
export async function checkProject(findings: Findings, place: Place): Promise<void> {
  const { cwd, env, parts } = place;
  const repository = await findings.attempt("repository", () => openRepository(cwd, env));
  if (repository === null) return;
  findings.ok("repository", repository.root);
  await checkCommitting(findings, repository);
  await findings.attempt("git-lfs", () => checkLfs(findings, repository));

  const files = await findings.attempt("config", () => loadConfigFiles({ ...repository, env }));
  const config = files && layer(files.user, files.project);
  if (config) findings.ok("config", Object.keys(config).join(", ") || "the defaults");
  const plan = await checkPlan(findings, repository, place);
  if (config === null) return;

  // The dry run knows the flags that a run has kept, and all else that would refuse it.
  const request = { cwd, plan: plan?.file, flags: {}, noVerify: true };
  const run = parts && plan && (await findings.attempt("run", () => preview(parts, request)));
  if (run) findings.ok("run", `would ${run.resumed ? "resume" : "start"} on ${run.branch}`);

  const { git } = repository;
  const project = {
    repository,
    env: runnerEnv(config, env),
    settings: await settingsFrom(layer(config, run?.keptFlags ?? {}), true, env),
    commit:
      (run?.resumed ? await resolveCommit(git, `refs/heads/${run.branch}`) : null) ??
      (await resolveCommit(git, config.base ?? "HEAD")),
    open: plan?.open ?? null,
  };
  await checkAgents(findings, project);
  await checkSandbox(findings, project);
  await checkTools(findings, project);
  await checkFiles(findings, project);
}

async function checkCommitting(findings: Findings, { git }: Repository): Promise<void> {
  const author = await findings.attempt("identity", () => userAuthor(git));
  if (author === null) return;
  if (author.known) findings.ok("identity", "commits are from you");
  else {
    findings.warning(
      "identity",
      "Git has no user.name and user.email here, so the commits would be from Pawl.",
      "Set them with `git config --global`.",
    );
  }
  await findings.attempt("signing", async () => {
    await assertCanSign(git, author);
    findings.ok("signing", author.signs ? "commits are signed" : "off");
  });
}

async function checkLfs(findings: Findings, { git }: Repository): Promise<void> {
  const head = await resolveCommit(git, "HEAD");
  if (head === null || !(await usesLfs(git, head))) return;
  await assertLfsWorks(git, head);
  findings.ok("git-lfs", "installed and set up");
}

async function checkPlan(
  findings: Findings,
  { root }: Repository,
  { cwd, plan }: Place,
): Promise<{ file: string; open: PlanTask[] } | null> {
  return findings.attempt("plan", async () => {
    const file = plan === undefined ? await findPlan([cwd, root]) : path.resolve(cwd, plan);
    if (file === null) {
      const { message, cure } = await noPlan(cwd);
      findings.warning("plan", message, cure);
      return null;
    }
    const name = await planName(root, file);
    const { tasks, warnings } = (await loadPlan(root, name)).plan;
    const open = tasks.filter((task) => !task.done);
    findings.ok("plan", `${name}: ${open.length} of ${tasks.length} open`);
    for (const warning of warnings) findings.warning("plan", warning, null);
    return { file, open };
  });
}

async function checkAgents(findings: Findings, { settings, open, env }: Project): Promise<void> {
  for (const [name, choice] of agentsInUse(settings, open?.length ? open : [undefined])) {
    await findings.attempt("agent", async () => {
      await agentFor(choice).assertInstalled(env);
      findings.ok("agent", name);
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

  if (ladder.length > 0) return;
  const cure = "Set `ladder` in pawl.config.json, or pass --verify CMD to `pawl run`.";
  if (open?.length && open.every((task) => task.verify.length > 0)) {
    findings.ok("ladder", "each task's own checks");
  } else if (commit === null || (await tools.isNewProject(commit))) {
    findings.warning("ladder", "There are no checks yet, so tasks would land unverified.", cure);
  } else {
    findings.problem("ladder", "Found no format, lint, type, test or build script.", cure);
  }
}

async function checkFiles(findings: Findings, { repository, settings }: Project): Promise<void> {
  const copies = await findings.attempt("copy", () => findCopies(repository, settings.copy));
  const leftOut = copies ? await envFilesLeftOut(repository, copies) : [];
  if (leftOut.length === 0) return;
  findings.warning(
    "copy",
    `Left out of the worktrees, since it may point at a real database: ${leftOut.join(", ")}.`,
    `If the checks need it, add "copy": ${JSON.stringify(leftOut)} to pawl.config.json.`,
  );
}
