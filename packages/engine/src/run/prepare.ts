import {
  assertCanSign,
  assertLfsWorks,
  pushRemote,
  readBranch,
  readConfigSecrets,
  userAuthor,
  type Repository,
} from "@pawl/git";
import type { Secret } from "@pawl/process";
import { promptFor } from "../attempt/briefing.ts";
import type { Home } from "../home.ts";
import { Tools } from "../ladder/tools.ts";
import { expectedOrder } from "../loop/schedule.ts";
import { scopeOf } from "../loop/scope.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { openMessages } from "../messages/messages.ts";
import type { Clock } from "../ports/clock.ts";
import type { Prompt } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Verifier } from "../ports/verifier.ts";
import { findBookkeeping } from "../sources/bookkeeping.ts";
import { findCopies } from "../sources/copies.ts";
import { readInputs } from "../sources/guidance-files.ts";
import { afterChanges, planChanges } from "../sources/plan-changes.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { assertMovable } from "../tip/branch.ts";
import { locateRun } from "./locate.ts";
import type { PreparedRun, RunQuery } from "./prepared-run.ts";
import { warningsFor } from "./warnings.ts";

const mostShownCommands = 20;

/** Finds the run that is meant, works out how it would go, and refuses one that cannot. It stores nothing. */
export async function prepareRun<Settings extends RunSettings>(
  parts: { home: Home; store: Store; clock: Clock; verifier: Verifier },
  repository: Repository,
  query: RunQuery,
  settingsFor: (row: RunRow) => Promise<Settings>,
): Promise<PreparedRun<Settings>> {
  const { git } = repository;
  const { loaded, ...found } = await locateRun(parts, repository, query);
  const { row } = found;
  const { plan } = loaded;
  const settings = await settingsFor(row);
  const start = found.cut?.commit ?? row.tip ?? row.baseCommit;
  const changes = planChanges(found.tasks, plan, found.landed, row.updatedAt);
  const tasks = afterChanges(found.tasks, changes);
  const open = tasks.filter((task) => !isSettled(task));
  const scope = query.scope ?? scopeOf(tasks, query);

  const [copies, bookkeeping, author, branch, configSecrets] = await Promise.all([
    findCopies(repository, settings.copy),
    findBookkeeping(repository, start, row.plan, settings.progressLog, loaded.files.plan),
    userAuthor(git),
    readBranch(git, row.branch),
    readConfigSecrets(repository),
  ]);
  const files = await readInputs({ repository, settings, bookkeeping }, row.plan, loaded.files);
  const tools = new Tools(git, parts.verifier, settings, copies);
  const commands = settings.verify ? open.flatMap(({ spec }) => spec.verify) : [];
  const codemods = open.flatMap(({ spec }) => spec.codemod ?? []);
  const planCommands = [...new Set([...commands, ...codemods])];
  const secrets = (): Secret[] => [...settings.secretsWith(copies), ...configSecrets];
  const prepared = {
    ...found,
    tasks,
    scope,
    warnings: [...plan.warnings, ...found.warnings],
    repository,
    settings,
    inputs: { plan, files },
    tracker: query.tracker,
    bookkeeping,
    tools,
    author,
    messages: await openMessages({ repository, secrets }, settings),
    secrets,
    start,
    rungs: await tools.ladder([start]),
    planCommands: planCommands.slice(0, mostShownCommands),
    morePlanCommands: Math.max(0, planCommands.length - mostShownCommands),
  };
  if (settings.push) await pushRemote(git);
  if (open.length === 0) return prepared;

  assertMovable(row.branch, branch, settings.namedBranch);
  await assertLfsWorks(git, start);
  await assertCanSign(git, author);
  const warnings = await warningsFor(prepared, open, {
    copies,
    isAuthorKnown: author.known,
    sample: query.sample,
  });
  return { ...prepared, warnings: [...prepared.warnings, ...warnings] };
}

/** The open tasks in the order in which they land if none fails, and the prompt of the first attempt. */
export async function previewRun(
  prepared: PreparedRun,
  home: Home,
): Promise<{ open: Task[]; prompt: Prompt | undefined }> {
  const { tasks, scope } = prepared;
  const open = expectedOrder(tasks).filter(({ id }) => scope?.tasks.includes(id) ?? true);
  const first = open.find((task) => task.snapshot.context.blocked === null);
  const prompt = first && (await promptFor({ ...prepared, home }, prepared, first, prepared.start));
  return { open, prompt };
}
