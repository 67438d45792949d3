import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { assertLfsWorks, readFileAt, usesLfs, type Repository } from "@pawl/git";
import { checkedOutFor, commitsOf, type Assignment, type Offered } from "../protocol/call.ts";
import { importLfsObject, lfsContentOf } from "../transport/lfs.ts";
import { fillMirror, takeOffer } from "../transport/mirror.ts";
import type { Send } from "./log-uploader.ts";

/** Gets from the server all that a checkout for the job needs and the mirror lacks. Hold the mirror's lock. */
export async function fetchForJob(
  mirror: Repository,
  { call, layout }: Assignment,
  send: Send,
): Promise<void> {
  await fillMirror(mirror, { ...layout, commits: commitsOf(call) }, (file, range) =>
    download(send, "bundle", range, file),
  );
  const commit = checkedOutFor(call);
  await fetchSubmodules(mirror, commit, send);
  await fetchLfsObjects(mirror, commit, send);
}

async function fetchSubmodules(mirror: Repository, commit: string, send: Send): Promise<void> {
  if ((await readFileAt(mirror.git, commit, ".gitmodules")) === null) return;
  const offers = await send("submodules", {
    method: "POST",
    isLarge: true,
    read: (response) => response.json() as Promise<Offered[]>,
  });
  for (const offer of offers)
    await takeOffer(mirror, offer, (file, range) =>
      download(send, "bundle", { ...range, submodule: offer.id }, file),
    );
}

async function fetchLfsObjects(
  { git, commonDir }: Repository,
  commit: string,
  send: Send,
): Promise<void> {
  if (!(await usesLfs(git, commit))) return;
  await assertLfsWorks(git, commit);
  const file = path.join(commonDir, "incoming.lfs");
  for (const { oid, size } of (await lfsContentOf(git, commit)).missing) {
    await download(send, "lfs", { oid, size }, file);
    await importLfsObject(git, file);
    await rm(file);
  }
}

function download(send: Send, route: string, json: object, file: string): Promise<void> {
  return send(route, {
    method: "POST",
    json,
    isLarge: true,
    read: ({ body }) => writeFile(file, body ?? ""),
  });
}
