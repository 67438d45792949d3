import path from "node:path";
import { envFilesLeftOut, findCopies, liveServer, loadPlan, planOfIssues } from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import {
  assertCanSign,
  assertLfsWorks,
  openRepository,
  resolveCommit,
  userAuthor,
  usesLfs,
  type Repository,
} from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import type { Environment } from "@pawl/process";
import { layer, loadConfig, type Config } from "../config/index.ts";
import { findPlan, noPlan, planName } from "../find-plan.ts";
import type { Parts } from "../parts.ts";
import { preview } from "../start/launch.ts";
import { withTrackerDefaults } from "../trackers/defaults.ts";
import { runnerEnv, settingsFrom } from "../wiring/settings.ts";
import type { Findings } from "./findings.ts";
import { checkPrograms, type Project } from "./programs.ts";
import { checkWatch } from "./watch.ts";

interface Where {
  cwd: string;
  plan?: string;
  env: Environment;
  /** Null if the Pawl home cannot be opened. */
  parts: Parts | null;
}

/** Goes on after a problem wherever it can, so that one visit finds them all. */
export async function checkProject(findings: Findings, where: Where): Promise<void> {
  const { cwd, env, parts } = where;
  const repository = await findings.attempt("repository", () => openRepository(cwd, env));
  if (repository === null) return;
  findings.ok("repository", repository.root);
  await checkCommitting(findings, repository);
  await findings.attempt("git-lfs", () => checkLfs(findings, repository));

  const config = await findings.attempt("config", () => loadConfig(repository.root, env));
  if (config) findings.ok("config", Object.keys(config).join(", ") || "the defaults");
  const plan = await checkPlan(findings, repository, config ?? {}, where);
  if (config === null) return;

  // The dry run knows the flags that a run has kept, and all else that would refuse it.
  const request = { cwd, plan: plan?.file, flags: {}, noVerify: true };
  const run = parts && plan && (await findings.attempt("run", () => preview(parts, request)));
  if (run) findings.ok("run", `would ${run.resumed ? "resume" : "start"} on ${run.branch}`);

  const { git } = repository;
  const inForce = withTrackerDefaults(
    where.plan ?? "",
    layer(config, run?.keptFlags ?? {}),
    config,
  );
  const project = {
    repository,
    env: runnerEnv(config, env),
    settings: await settingsFrom(inForce, true, env),
    commit:
      (run?.resumed ? await resolveCommit(git, `refs/heads/${run.branch}`) : null) ??
      (await resolveCommit(git, config.base ?? "HEAD")),
    open: plan?.open ?? null,
  };
  if (inForce.remote) checkCluster(findings, parts);
  else await checkPrograms(findings, project);
  await checkFiles(findings, project);
  await checkWatch(findings, { repository, config, env });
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
  repository: Repository,
  config: Config,
  { cwd, plan, env }: Where,
): Promise<{ file: string; open: PlanTask[] } | null> {
  const { root } = repository;
  const report = (name: string, read: { tasks: PlanTask[]; warnings: string[] }): PlanTask[] => {
    const open = read.tasks.filter((task) => !task.done);
    findings.ok("plan", `${name}: ${open.length} of ${read.tasks.length} open`);
    for (const warning of read.warnings) findings.warning("plan", warning, null);
    return open;
  };
  return findings.attempt("plan", async () => {
    const query = trackerQueryOf(plan ?? "");
    if (plan !== undefined && query) {
      const { readIssues } = await import("../trackers/open.ts");
      const read = await planOfIssues(plan, () => readIssues({ repository, config, env }, query));
      return { file: plan, open: report(plan, read) };
    }
    const file = plan === undefined ? await findPlan([cwd, root]) : path.resolve(cwd, plan);
    if (file === null) {
      const { message, cure } = await noPlan(cwd);
      findings.warning("plan", message, cure);
      return null;
    }
    const name = await planName(root, file);
    return { file, open: report(name, (await loadPlan(root, name)).plan) };
  });
}

/** A remote run needs its programs on the workers, where they cannot be checked from here. */
function checkCluster(findings: Findings, parts: Parts | null): void {
  const cluster = parts && liveServer(parts.store)?.cluster;
  if (cluster) findings.ok("workers", `are fed through Temporal at ${cluster.address}`);
  else
    findings.problem(
      "workers",
      "The run is remote, but no server feeds workers.",
      "Start `pawl serve --temporal HOST:PORT`.",
    );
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
