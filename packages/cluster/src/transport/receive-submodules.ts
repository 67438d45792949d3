import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import {
  findObject,
  initRepository,
  readRefs,
  writeRefs,
  type Git,
  type Repository,
} from "@pawl/git";
import { joinPacks, mostHeads, newestHeads, takeBundle, type Download } from "./mirror.ts";
import { headsOf, type Offer } from "./send-submodules.ts";

/** For the commits that the project has pointed at, which no branch or tag need hold. */
const pointedAt = "refs/pointed-at/";

/** Keeps a submodule in a mirror, where a checkout would have its clone. Hold the mirror's lock. */
export async function takeOffer(
  mirror: Repository,
  offer: Omit<Offer, "source">,
  download: Download,
): Promise<void> {
  const { names, commit, refs, shallow } = offer;
  const dir = path.join(mirror.commonDir, ...names.flatMap((name) => ["modules", name]));
  if (!existsSync(path.join(dir, "objects"))) {
    await mkdir(dir, { recursive: true });
    await initRepository(mirror.git.at(dir), commit, "--bare");
  }
  const git = mirror.git.at(dir, { GIT_DIR: dir });
  const old = await readRefs(git, []);
  const wanted = await lacking(git, headsOf(offer), new Set(old.map(({ id }) => id)));
  if (wanted.length > 0) {
    // A shallow clone names no known commits, since the server would assume that it has their history.
    const heads = existsSync(path.join(dir, "shallow")) ? [] : await newestHeads(git);
    const range = { wanted, known: heads.slice(0, mostHeads) };
    await takeBundle({ git, commonDir: dir }, shallow, (file) => download(file, range));
  }
  const earlier = old.filter(({ name, id }) => name.startsWith(pointedAt) && id !== commit);
  await writeRefs(dir, [...refs, ...earlier, { name: pointedAt + commit, id: commit, target: "" }]);
  if (wanted.length > 0) await joinPacks(git);
}

async function lacking(git: Git, ids: string[], known: Set<string>): Promise<string[]> {
  const unknown = ids.filter((id) => !known.has(id));
  const found = await Promise.all(unknown.map((id) => findObject(git, id)));
  return unknown.filter((_, index) => found[index] === null);
}
