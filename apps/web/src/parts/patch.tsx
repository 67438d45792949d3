import { useMemo, type ReactNode } from "react";
import { Decoration, Diff, Hunk, type HunkData } from "react-diff-view";
import { changedFiles, type ChangedFile } from "./changed-files.ts";
import { FirstFew, Fold } from "./fold.tsx";
import { Empty } from "./states.tsx";

/** A longer file starts folded, and is drawn in pieces of this size. */
const linesAtOnce = 500;

/** Pawl adds to the progress log in every commit, which is not what a reviewer has come to read. */
const progressLog = "agent-progress.txt";

/** `first` are the paths to put at the top. The plan and the progress log come last, folded. */
export function Patch({
  text,
  first,
  plan,
}: {
  text: string;
  first?: ReadonlySet<string>;
  plan?: string;
}): ReactNode {
  const files = useMemo(() => {
    const rankOf = (path: string): number =>
      first?.has(path) ? -1 : path === plan || path === progressLog ? 1 : 0;
    return changedFiles(text)
      .map((file) => ({ file, rank: rankOf(file.path) }))
      .sort((a, b) => a.rank - b.rank);
  }, [text, first, plan]);
  if (files.length === 0) return <Empty>No changes.</Empty>;
  return (
    <div className="patch">
      <FirstFew items={files} step={25}>
        {({ file, rank }, index) => (
          <File key={`${index} ${file.path}`} file={file} isAside={rank > 0} />
        )}
      </FirstFew>
    </div>
  );
}

function File({ file, isAside }: { file: ChangedFile; isAside: boolean }): ReactNode {
  const changes = file.hunks.flatMap((hunk) => hunk.changes);
  const count = (type: string): number => changes.filter((change) => change.type === type).length;
  const title = (
    <>
      <code>{file.from ? `${file.from} → ${file.path}` : file.path}</code>
      {file.remarks.length > 0 && <span className="muted"> {file.remarks.join(", ")}</span>}
      <span className="added">+{count("insert")}</span>
      <span className="removed">−{count("delete")}</span>
    </>
  );
  return (
    <Fold title={title} opensItself={!isAside && changes.length <= linesAtOnce}>
      {changes.length === 0 && <Empty>No lines to show.</Empty>}
      <FirstFew items={piecesOf(file)} step={1}>
        {(hunks, index) => (
          <Diff key={index} viewType="unified" diffType="modify" hunks={hunks}>
            {() =>
              hunks.flatMap((hunk, at) => [
                <Decoration key={`head ${at}`}>{hunk.content}</Decoration>,
                <Hunk key={at} hunk={hunk} />,
              ])
            }
          </Diff>
        )}
      </FirstFew>
    </Fold>
  );
}

function piecesOf({ hunks }: ChangedFile): HunkData[][] {
  const pieces: HunkData[][] = [];
  let room = 0;
  for (const hunk of hunks) {
    for (let at = 0; at < hunk.changes.length; at += linesAtOnce) {
      const changes = hunk.changes.slice(at, at + linesAtOnce);
      if (changes.length > room) {
        pieces.push([]);
        room = linesAtOnce;
      }
      pieces.at(-1)?.push({ ...hunk, changes });
      room -= changes.length;
    }
  }
  return pieces;
}
