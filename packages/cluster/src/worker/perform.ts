import { openAsBlob } from "node:fs";
import path from "node:path";
import {
  changeRef,
  type CommandFacts,
  type SetupFailure,
  type Watch,
  type WorkRequest,
} from "@pawl/engine";
import { treeOf } from "@pawl/git";
import type { Call } from "../protocol/call.ts";
import type { Result } from "../protocol/messages.ts";
import { writeBundle } from "../transport/bundle.ts";
import { exportLfsObject, lfsContentOf } from "../transport/lfs.ts";
import { Refused } from "./link.ts";
import type { Mirror } from "./mirrors.ts";
import type { Send } from "./uplink.ts";

export interface Bench extends Mirror {
  name: string;
  /** The job's logs. */
  folder: string;
  watch: Watch;
  send: Send;
}

/** Has the local runner make the call, and puts its result in words that hold on another machine. */
export async function perform({ kind, request }: Call, bench: Bench): Promise<Result> {
  const { runner, repository, watch } = bench;
  if (kind === "work") return work(request, bench);
  if (kind === "consult") return { kind: "consulted", ...(await runner.consult(request, watch)) };

  const result = await runner.check(request, watch);
  if (result.kind !== "checked")
    return result.kind === "interrupted" ? result : setupFailure(result, bench);
  return {
    kind: "checked",
    tree: await treeOf(repository.git, request.commit),
    facts: result.facts.map(({ rung, ...facts }) => ({ ...portable(facts, bench), run: rung.run })),
  };
}

async function work(request: WorkRequest, bench: Bench): Promise<Result> {
  // Two machines may well have a worktree of the same path.
  const here = `${bench.name}:`;
  const offered = request.batch?.resume;
  const resume = offered?.session.place.startsWith(here)
    ? {
        ...offered,
        session: { ...offered.session, place: offered.session.place.slice(here.length) },
      }
    : null;
  const result = await bench.runner.work(
    { ...request, batch: request.batch && { resume } },
    bench.watch,
  );
  if (result.kind === "setup-failed") return setupFailure(result, bench);
  if (result.kind !== "worked") throw new Error(`Local work cannot end as ${result.kind}`);

  const { change, kept, ...worked } = result;
  return {
    ...worked,
    ignored: worked.ignored?.map((file) => ({
      ...file,
      kept: file.kept && path.relative(bench.folder, file.kept),
    })),
    kept: kept && { ...kept, place: here + kept.place },
    ...(change ? await sendChange(request, change.commit, bench) : { commit: null }),
  };
}

/** Files that the server will not have in its repository fail the attempt, and not the run. */
async function sendChange(
  { id, start }: WorkRequest,
  commit: string,
  { repository, folder, send }: Bench,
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

function setupFailure(failure: SetupFailure, bench: Bench): Result {
  return { ...failure, facts: portable(failure.facts, bench) };
}

function portable<Facts extends CommandFacts>(facts: Facts, { folder }: Bench): Facts {
  return { ...facts, artifacts: facts.artifacts.map((file) => path.relative(folder, file)) };
}
