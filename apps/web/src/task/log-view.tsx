import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { api } from "../api/session.ts";
import { save } from "../parts/blobs.ts";
import { Search } from "../parts/form.tsx";
import { LongList } from "../parts/long-list.tsx";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { withoutEscapes } from "../parts/text.tsx";
import { counted } from "../words.ts";
import type { AttemptKey } from "./attempt-key.ts";

const pageBytes = 256 * 1024;
const longestLine = 500;

/** Shows one window of a log at a time, starting at its end, so that a long log loads as fast as a short one. */
export function LogView({
  at,
  part: { name, size },
}: {
  at: AttemptKey;
  part: { name: string; size: number };
}): ReactNode {
  const [chosenStart, setStart] = useState<number | null>(null);
  const [wanted, setWanted] = useState("");
  const download = useMutation({
    mutationFn: async () =>
      save(await (await api.log(...at, { part: name })).blob(), `${at[1]}-${at[2]}-${name}.log`),
  });
  const lastStart = Math.max(0, size - pageBytes);
  const start = Math.min(chosenStart ?? lastStart, Math.max(0, size - 1));
  const end = Math.min(size, start + pageBytes);
  const query = useQuery({
    queryKey: ["log", ...at, name, start, end],
    queryFn: async () =>
      linesOf(
        await (await api.log(...at, { part: name, range: `bytes=${start}-${end - 1}` })).text(),
      ),
    enabled: size > 0,
    placeholderData: (before) => before,
    gcTime: 0,
  });
  if (size === 0) return <Empty>It printed nothing.</Empty>;

  return (
    <div className="stack">
      <div className="inline-form">
        <Search label="Search this log" text={wanted} onText={setWanted} />
        <button disabled={download.isPending} onClick={() => download.mutate()}>
          Download
        </button>
      </div>
      <Failure error={download.error} />
      {wanted !== "" && <Matches at={at} part={name} text={wanted} onChoose={setStart} />}
      <Loaded query={query}>
        {(lines) => (
          <LongList
            key={chosenStart}
            label={`Log ${name}`}
            className="log"
            items={lines}
            rowHeight={20}
            follows={chosenStart === null}
          >
            {(line) => line}
          </LongList>
        )}
      </Loaded>
      {(lastStart > 0 || start > 0) && (
        <div className="actions">
          <button disabled={start === 0} onClick={() => setStart(0)}>
            Start
          </button>
          <button disabled={start === 0} onClick={() => setStart(Math.max(0, start - pageBytes))}>
            Earlier
          </button>
          <button
            disabled={start >= lastStart}
            onClick={() => setStart(Math.min(lastStart, start + pageBytes))}
          >
            Later
          </button>
          <button disabled={chosenStart === null} onClick={() => setStart(null)}>
            End
          </button>
          {lastStart > 0 && (
            <span className="muted">
              {(start / 1e6).toFixed(1)} to {(end / 1e6).toFixed(1)} of {(size / 1e6).toFixed(1)} MB
            </span>
          )}
        </div>
      )}
    </div>
  );
}

/** The server searches, since the page has only a window of the log. */
function Matches({
  at,
  part,
  text,
  onChoose,
}: {
  at: AttemptKey;
  part: string;
  text: string;
  onChoose: (offset: number) => void;
}): ReactNode {
  const query = useQuery({
    queryKey: ["log matches", ...at, part, text],
    async queryFn({ signal }) {
      // Each letter that is typed meanwhile aborts this, so a long log is not searched for each.
      await new Promise((resolve) => setTimeout(resolve, 250));
      signal.throwIfAborted();
      return api.searchLog(...at, { part, text });
    },
    placeholderData: (before) => before,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ matches, more }) => (
        <>
          <p role="status" className="muted">
            {more ? "The first " : ""}
            {counted(matches.length, "matching line")}
          </p>
          {matches.length > 0 && (
            <LongList
              label="Matching lines"
              className="matches"
              items={matches}
              rowHeight={26}
              keyOf={({ line }) => String(line)}
            >
              {({ line, offset, text: found }, tabIndex) => (
                <button className="file-row" tabIndex={tabIndex} onClick={() => onChoose(offset)}>
                  <code>{withoutEscapes(found)}</code>
                  <span className="muted figure">line {line.toLocaleString("en")}</span>
                </button>
              )}
            </LongList>
          )}
        </>
      )}
    </Loaded>
  );
}

/** A very long line goes on in the next row. */
function linesOf(text: string): string[] {
  const pieces = new RegExp(`[^]{1,${longestLine}}`, "gu");
  return withoutEscapes(text)
    .replace(/\n$/, "")
    .split("\n")
    .flatMap((line) => (line.length > longestLine ? (line.match(pieces) ?? []) : line));
}
