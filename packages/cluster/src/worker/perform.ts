import { openAsBlob } from "node:fs";
import path from "node:path";
import {
  changeRef,
  type CommandFacts,
  type SetupFailure,
  type Watch,
  type WorkRequest,
} from "@pawl/engine/ports";
import { treeOf } from "@pawl/git";
import type { Call } from "../protocol/call.ts";
import type { Result } from "../protocol/messages.ts";
import { writeBundle } from "../transport/bundle.ts";
import { exportLfsObject, lfsContentOf } from "../transport/lfs.ts";
import type { Send } from "./log-uploader.ts";
import type { Mirror } from "./mirrors.ts";
import { Refused } from "./server-client.ts";

export interface CallContext extends Mirror {
  name: string;
  /** The job's logs. */
  folder: string;
  watch: Watch;
  send: Send;
}

/** Makes the call with the local runner, and takes this machine's paths out of the result. */
export async function perform({ kind, request }: Call, context: CallContext): Promise<Result> {
  const { runner, repository, watch } = context;
  if (kind === "work") return work(request, context);
  if (kind === "consult") return { kind: "consulted", ...(await runner.consult(request, watch)) };

  const result = await runner.check(request, watch);
  if (result.kind !== "checked")
    return result.kind === "interrupted" ? result : setupFailure(result, context);
  return {
    kind: "checked",
    tree: await treeOf(repository.git, request.commit),
    facts: result.facts.map(({ rung, ...facts }) => ({
      ...portable(facts, context),
      run: rung.run,
    })),
  };
}

async function work(request: WorkRequest, context: CallContext): Promise<Result> {
  // A session's place starts with the worker's name, since two machines may have the same worktree path.
  const here = `${context.name}:`;
  const offered = request.batch?.resume;
  const resume = offered?.session.place.startsWith(here)
    ? {
        ...offered,
        session: { ...offered.session, place: offered.session.place.slice(here.length) },
      }
    : null;
  const result = await context.runner.work(
    { ...request, batch: request.batch && { resume } },
    context.watch,
  );
  if (result.kind === "setup-failed") return setupFailure(result, context);
  if (result.kind !== "worked") throw new Error(`Local work cannot end as ${result.kind}`);

  const { change, kept, ...worked } = result;
  return {
    ...worked,
    ignored: worked.ignored?.map((file) => ({
      ...file,
      kept: file.kept && path.relative(context.folder, file.kept),
    })),
    kept: kept && { ...kept, place: here + kept.place },
    ...(change ? await sendChange(request, change.commit, context) : { commit: null }),
  };
}

/** Uploads the change. If the server rejects its files, the attempt fails but the run goes on. */
async function sendChange(
  { id, start }: WorkRequest,
  commit: string,
  { repository, folder, send }: CallContext,
): Promise<{ commit: string | null; uncaptured?: string }> {
  const { git } = repository;
  const file = path.join(folder, "outgoing");
  const upload = (route: string): Promise<void> =>
    send(route, { method: "PUT", body: () => openAsBlob(file), isLarge: true });
  const kept = `It is kept as ${changeRef(id)} in ${repository.root}.`;
  const { present, missing } = await lfsContentOf(git, commit, start);
  if (missing[0]) {
    const name = JSON.stringify(missing[0].name);
    return {
      commit: null,
      uncaptured: `In the change, ${name} is an LFS pointer with no content behind it. ${kept}`,
    };
  }
  try {
    await writeBundle(git, file, { wanted: [commit], known: [start] });
    await upload("change");
    for (const object of present) {
      await exportLfsObject(git, object, file);
      await upload("lfs");
    }
    return { commit };
  } catch (error) {
    if (!(error instanceof Refused) || ![413, 422].includes(error.status)) throw error;
    return {
      commit: null,
      uncaptured: `The server did not take the change: ${error.message} ${kept}`,
    };
  }
}

function setupFailure(failure: SetupFailure, context: CallContext): Result {
  return { ...failure, facts: portable(failure.facts, context) };
}

function portable<Facts extends CommandFacts>(facts: Facts, { folder }: CallContext): Facts {
  return { ...facts, artifacts: facts.artifacts.map((file) => path.relative(folder, file)) };
}
