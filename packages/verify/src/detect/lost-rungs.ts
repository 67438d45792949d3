import type { Finding, GuardedChange, ProjectFiles, Rung } from "@pawl/engine/ports";
import { isCiFile } from "./ci/read-ci.ts";
import { detect } from "./detect.ts";

/**
 * Some rungs are copied from a workflow or a script, so that no command names their source. A change
 * to it still faces the old rung, but would leave a weaker ladder to the tasks after it.
 */
export async function lostRungs({
  before,
  after,
  files,
  rungs,
}: GuardedChange): Promise<Finding[]> {
  const paths = files.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
  const workflow = paths.find(isCiFile);
  const manifest = rungs.some(isWrittenOut)
    ? paths.find((path) => /(?:^|\/)package\.json$/.test(path))
    : undefined;
  if (workflow === undefined && manifest === undefined) return [];

  const had = (await detect(before)).rungs;
  const guessed = (await detect(withoutCi(before))).rungs;
  const has = (await detect(after)).rungs;
  return had
    .filter((rung) => isAmong(rungs, rung) && !isAmong(has, rung))
    .flatMap((rung): Finding[] => {
      const isGuessed = isAmong(guessed, rung);
      const file = isGuessed ? (isWrittenOut(rung) ? manifest : undefined) : workflow;
      if (file === undefined) return [];
      // A workflow's new command is taken only if it runs all the tests, or else the guess is back.
      const isReplaced = !isGuessed && has.some(({ name }) => name === rung.name);
      const message = `${file} ${isReplaced ? "changes" : "takes away"} the ${rung.name} rung, \`${rung.run}\`.`;
      const weight = isReplaced ? "flag" : "hit";
      return [{ kind: "changed-check", weight, file, message, rung: rung.name }];
    });
}

function isWrittenOut({ run }: Rung): boolean {
  return run.includes('export PATH="$PWD/');
}

function isAmong(rungs: Rung[], { run }: Rung): boolean {
  return rungs.some((rung) => rung.run === run);
}

function withoutCi(files: ProjectFiles): ProjectFiles {
  return {
    list: (folder) => files.list(folder),
    read: async (path) => (isCiFile(path) ? null : files.read(path)),
  };
}
