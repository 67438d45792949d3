import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Decoration, Diff, Hunk, type HunkData } from "react-diff-view";
import { api } from "../api/session.ts";
import { useObjectUrl } from "../parts/blobs.ts";
import { FirstFew, Fold } from "../parts/fold.tsx";
import { Empty, Failure } from "../parts/states.tsx";
import type { ChangedFile } from "./changed-files.ts";
import { useLineComments, type Commenting } from "./comments.tsx";

/** A longer file starts folded, and is drawn in pieces of this size. */
const linesAtOnce = 500;

interface Props {
  runId: string;
  file: ChangedFile;
  isAside: boolean;
  commenting: Commenting | undefined;
}

export function FileDiff({ runId, file, isAside, commenting }: Props): ReactNode {
  const lines = file.hunks.reduce((sum, hunk) => sum + hunk.changes.length, 0);
  const blobs = /\.(png|jpe?g|gif|webp)$/i.test(file.path) ? file.blobs : null;
  const title = (
    <>
      <code>{file.from ? `${file.from} → ${file.path}` : file.path}</code>
      {file.remarks.length > 0 && <span className="muted"> {file.remarks.join(", ")}</span>}
      <Totals {...file} />
    </>
  );
  return (
    <Fold title={title} opensItself={!isAside && lines <= linesAtOnce}>
      {blobs ? (
        <div className="pictures">
          {blobs.before && <Picture runId={runId} blob={blobs.before} when="Before" {...file} />}
          {blobs.after && <Picture runId={runId} blob={blobs.after} when="After" {...file} />}
        </div>
      ) : lines === 0 ? (
        <Empty>No lines to show.</Empty>
      ) : (
        <FirstFew items={piecesOf(file)} step={1}>
          {(hunks, index) => (
            <Lines
              key={index}
              runId={runId}
              path={file.path}
              hunks={hunks}
              commenting={commenting}
            />
          )}
        </FirstFew>
      )}
    </Fold>
  );
}

export function Totals({ added, removed }: Pick<ChangedFile, "added" | "removed">): ReactNode {
  if (added + removed === 0) return null;
  return (
    <span className="figure">
      <span className="added">+{added.toLocaleString("en")}</span>
      <span className="removed">−{removed.toLocaleString("en")}</span>
    </span>
  );
}

function Lines({
  runId,
  path,
  hunks,
  commenting,
}: Pick<Props, "runId" | "commenting"> & { path: string; hunks: HunkData[] }): ReactNode {
  const comments = useLineComments(runId, path, hunks, commenting);
  return (
    <Diff viewType="unified" diffType="modify" hunks={hunks} {...comments}>
      {() =>
        hunks.flatMap((hunk, at) => [
          <Decoration key={`head ${at}`}>{hunk.content}</Decoration>,
          <Hunk key={at} hunk={hunk} />,
        ])
      }
    </Diff>
  );
}

function Picture({
  runId,
  blob,
  when,
  path,
}: Record<"runId" | "blob" | "when" | "path", string>): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["picture", runId, blob],
    queryFn: () => api.picture(runId, blob),
    staleTime: Infinity,
  });
  const url = useObjectUrl(data);
  return (
    <figure>
      <figcaption className="muted">{when}</figcaption>
      {url ? <img src={url} alt={`${when}: ${path}`} /> : <Failure error={error} />}
    </figure>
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
