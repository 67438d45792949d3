import path from "node:path";
import { withoutCredentials, withoutSecrets } from "@pawl/contents";
import { stopForEnding } from "@pawl/engine";
import type { CheckRequest, CommandFacts, WorkRequest } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { treeOf, type Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import { keepChange, readSecrets } from "@pawl/runner";
import type { Call } from "../protocol/call.ts";
import { storedName } from "../protocol/files.ts";
import type { Result } from "../protocol/messages.ts";
import { isWholeChild } from "../transport/bundle.ts";
import { lfsContentOf } from "../transport/lfs.ts";
import type { Answer } from "./job.ts";

export interface ResultSource {
  repository: Repository;
  /** The server's environment. A worker does not know its secrets, and so cannot mask them. */
  env: Environment;
  worker: string;
  /** The attempt's logs on the server, and how many it had before this job. */
  folder: string;
  firstLog: number;
}

type Of<Kind extends Result["kind"]> = Extract<Result, { kind: Kind }>;

/** Checks a worker's result against what it was asked, and puts it in the server's terms. */
export async function accept(call: Call, result: Result, source: ResultSource): Promise<Answer> {
  const answer = await answerTo(call, result, source);
  const secrets = readSecrets(source.env, call.request.workspace.copy);
  return answer.kind === "worked" || answer.kind === "consulted"
    ? withoutCredentials(answer, secrets)
    : withoutSecrets(answer, secrets);
}

async function answerTo(call: Call, result: Result, source: ResultSource): Promise<Answer> {
  if (result.kind === "fault")
    return { ...result, message: `On the worker ${source.worker}: ${result.message}` };
  if (result.kind === "setup-failed" && call.kind !== "consult")
    return { ...result, facts: withArtifacts(withWorker(result.facts, source), source) };
  if (result.kind === "worked" && call.kind === "work")
    return acceptWork(call.request, result, source);
  if (result.kind === "checked" && call.kind === "check")
    return acceptFacts(call.request, result, source);
  if (result.kind === "consulted" && call.kind === "consult")
    return { ...result, ending: named(result.ending, source) };
  if (result.kind === "interrupted" && call.kind === "check") return result;
  throw refusal(`A ${call.kind} job cannot end as ${result.kind}.`);
}

/** Only the commit's tree is trusted. The server makes the change again from it, and inspects it itself. */
async function acceptWork(
  { id, start, bookkeeping, workspace }: WorkRequest,
  { commit, ...worked }: Of<"worked">,
  source: ResultSource,
): Promise<Answer> {
  const { repository, worker } = source;
  const { git } = repository;
  if (commit !== null && !(await isWholeChild(git, commit, start)))
    throw refusal(
      `${commit} has not been sent whole, or is no child of the commit that the attempt started from.`,
    );
  const [missing] = commit === null ? [] : (await lfsContentOf(git, commit, start)).missing;
  if (missing)
    throw refusal(`The LFS content of ${JSON.stringify(missing.name)} has not been sent.`);
  const restore = [...bookkeeping, ...workspace.copy.map(({ to }) => to)];
  return {
    ...worked,
    ending: named(worked.ending, source),
    uncaptured: worked.uncaptured && `On the worker ${worker}: ${worked.uncaptured}`,
    ignored: worked.ignored?.map((file) => {
      const place = storedName(file.kept ?? "", source.firstLog);
      return { ...file, kept: place === null ? undefined : path.join(source.folder, place) };
    }),
    change:
      commit === null
        ? null
        : await keepChange(repository, await treeOf(git, commit), { id, start, restore }),
  };
}

async function acceptFacts(
  { commit, rungs }: CheckRequest,
  { tree, facts }: Of<"checked">,
  source: ResultSource,
): Promise<Answer> {
  const asked = await treeOf(source.repository.git, commit);
  if (tree !== asked)
    throw refusal(`The verdict is on the tree ${tree}, but the server asked about ${asked}.`);
  const last = facts.at(-1);
  const hadToStop =
    last && (last.ending.kind !== "exited" || last.ending.code !== 0 || last.edited.length > 0);
  if (facts.length < rungs.length && !hadToStop) throw refusal("The verdict leaves out a rung.");
  return {
    kind: "checked",
    facts: facts.map(({ run, ...each }, index) => {
      const rung = rungs[index];
      if (rung?.run !== run)
        throw refusal("The verdict is on a rung that the server did not ask for.");
      return { ...withArtifacts(each, source), rung, worker: source.worker };
    }),
  };
}

function withArtifacts<Facts extends CommandFacts>(
  facts: Facts,
  { folder, firstLog }: ResultSource,
): Facts {
  const places = facts.artifacts.flatMap((name) => storedName(name, firstLog) ?? []);
  return { ...facts, artifacts: places.map((place) => path.join(folder, place)) };
}

/** Names the worker, since setup may fail on one machine alone. */
function withWorker(facts: CommandFacts, { worker }: ResultSource): CommandFacts {
  return { ...facts, excerpt: `${facts.excerpt.trimEnd()}\n(on the worker ${worker})`.trimStart() };
}

/** Names the worker in an ending that stops the run, since the user has to mend it on that machine. */
function named(ending: Of<"worked">["ending"], { worker }: ResultSource): Of<"worked">["ending"] {
  return "reason" in ending && stopForEnding(ending)
    ? { ...ending, reason: `on the worker ${worker}: ${ending.reason}` }
    : ending;
}

function refusal(cause: string): PawlError {
  return new PawlError(
    "environment",
    cause,
    "Give the worker the server's version of Pawl, and an empty home.",
  );
}
