import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useRemembered } from "../navigation.ts";
import { FirstFew, Fold } from "../parts/fold.tsx";
import { Search } from "../parts/form.tsx";
import { LongList } from "../parts/long-list.tsx";
import { Empty } from "../parts/states.tsx";
import { counted } from "../words.ts";
import type { ChangedFile } from "./changed-files.ts";
import type { Commenting } from "./comments.tsx";
import { FileDiff, Totals } from "./file-diff.tsx";

/** Pawl adds to the progress log in every commit, which is not what a reviewer has come to read. */
const progressLog = "agent-progress.txt";
const filesAtOnce = 25;

interface Props {
  runId: string;
  files: readonly ChangedFile[];
  /** Tells it from the page's other patches. */
  name: string;
  /** The paths to put at the top. */
  first?: ReadonlySet<string>;
  /** It and the progress log come last, folded. */
  plan?: string;
  listsFiles?: boolean;
  commenting?: Commenting;
}

export function Patch({
  runId,
  files,
  name,
  first,
  plan,
  listsFiles,
  commenting,
}: Props): ReactNode {
  const ranked = useMemo(() => {
    const rankOf = (path: string): number =>
      path === plan || path === progressLog ? 1 : first?.has(path) ? -1 : 0;
    return files.map((file) => ({ file, rank: rankOf(file.path) })).sort((a, b) => a.rank - b.rank);
  }, [files, first, plan]);
  // Only a few files are drawn, so a jump to a far one starts them there.
  const [start = 0, setStart] = useRemembered<number>(`start of ${name}`);
  const [target, setTarget] = useState<{ index: number } | null>(null);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const summary = box.current?.querySelector<HTMLElement>(
      `[data-file="${target?.index}"] summary`,
    );
    summary?.parentElement?.setAttribute("open", "");
    summary?.focus({ preventScroll: true });
    summary?.scrollIntoView();
  }, [target]);
  const jump = (index: number): void => {
    setStart(index - (index % filesAtOnce));
    setTarget({ index });
  };
  if (files.length === 0) return <Empty>No changes.</Empty>;

  const total = (what: "added" | "removed"): number =>
    files.reduce((sum, file) => sum + file[what], 0);
  const title = (
    <>
      {counted(files.length, "file")}
      <Totals added={total("added")} removed={total("removed")} />
    </>
  );
  return (
    <div ref={box} className="stack">
      {(listsFiles || files.length > 3) && (
        <div className={listsFiles ? "file-list card" : "file-list"}>
          <Fold title={title} name={`files of ${name}`} opensItself={listsFiles}>
            <FileList files={ranked.map(({ file }) => file)} onChoose={jump} />
          </Fold>
        </div>
      )}
      {start > 0 && (
        <div>
          <button onClick={() => jump(start - filesAtOnce)}>
            Show earlier files ({start.toLocaleString("en")})
          </button>
        </div>
      )}
      <div className="patch">
        <FirstFew
          key={start}
          items={ranked.slice(start)}
          step={filesAtOnce}
          name={`${name} ${start}`}
        >
          {({ file, rank }, index) => (
            <div key={`${start + index} ${file.path}`} data-file={start + index}>
              <FileDiff runId={runId} file={file} isAside={rank > 0} commenting={commenting} />
            </div>
          )}
        </FirstFew>
      </div>
    </div>
  );
}

function FileList({
  files,
  onChoose,
}: {
  files: ChangedFile[];
  onChoose: (index: number) => void;
}): ReactNode {
  const [wanted, setWanted] = useState("");
  const found = files
    .map((file, index) => ({ file, index }))
    .filter(({ file }) => file.path.toLowerCase().includes(wanted.trim().toLowerCase()));
  return (
    <div className="stack">
      {files.length > 10 && <Search label="Find a file" text={wanted} onText={setWanted} />}
      {found.length === 0 ? (
        <Empty>No file has that in its path.</Empty>
      ) : (
        <LongList label="Files" items={found} rowHeight={30} keyOf={({ index }) => String(index)}>
          {({ file, index }, tabIndex) => (
            <button className="file-row" tabIndex={tabIndex} onClick={() => onChoose(index)}>
              <span>
                <code>{file.path}</code>{" "}
                <span className="muted">
                  {[...(file.from ? ["renamed"] : []), ...file.remarks].join(", ")}
                </span>
              </span>
              <Totals {...file} />
            </button>
          )}
        </LongList>
      )}
    </div>
  );
}
