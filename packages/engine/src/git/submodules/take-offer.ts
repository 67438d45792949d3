import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Git } from "../git.ts";
import { fillMirror, type Download } from "../mirror.ts";
import { removeRefs, updateRefs } from "../refs.ts";
import type { Repository } from "../repository.ts";
import { tipsOf, type Offer } from "./offer.ts";
import { publishedRefs, type PublishedRef } from "./published-refs.ts";
import { initRepository } from "./submodule.ts";

/** Keeps a submodule in a mirror, where a checkout would have its clone. Hold the mirror's lock. */
export async function takeOffer(
  mirror: Repository,
  offer: Omit<Offer, "source">,
  download: Download,
): Promise<void> {
  const dir = path.join(mirror.commonDir, ...offer.names.flatMap((name) => ["modules", name]));
  if (!existsSync(path.join(dir, "objects"))) {
    await mkdir(dir, { recursive: true });
    await initRepository(mirror.git.at(dir), offer.commit, "--bare");
  }
  const git = mirror.git.at(dir, { GIT_DIR: dir });
  // The sender would think that a shallow clone has all that lies behind its tips.
  const isShallow = existsSync(path.join(dir, "shallow"));
  await fillMirror(
    { git, commonDir: dir },
    { commits: tipsOf(offer), shallow: offer.shallow },
    (file, range) => download(file, isShallow ? { ...range, known: [] } : range),
  );
  await setRefs(git, offer.refs);
}

async function setRefs(git: Git, refs: PublishedRef[]): Promise<void> {
  const old = await publishedRefs(git);
  if (isDeepStrictEqual(old, refs)) return;
  const names = new Set(refs.map(({ name }) => name));
  const gone = old.map(({ name }) => name).filter((name) => !names.has(name));
  await removeRefs(git, "mirror", gone);
  const plain = refs.flatMap(({ name, id, target }) => (target ? [] : { ref: name, to: id }));
  await updateRefs(git, "mirror", plain);
  for (const { name, target } of refs) if (target) await git.run(["symbolic-ref", name, target]);
}
