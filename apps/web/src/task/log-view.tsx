import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { api } from "../api/session.ts";
import { LongList } from "../parts/long-list.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { withoutEscapes } from "../parts/text.tsx";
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
  const lastStart = Math.max(0, size - pageBytes);
  const start = Math.min(chosenStart ?? lastStart, lastStart);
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
      {lastStart > 0 && (
        <div className="actions">
          <button disabled={start === 0} onClick={() => setStart(0)}>
            Start
          </button>
          <button disabled={start === 0} onClick={() => setStart(Math.max(0, start - pageBytes))}>
            Earlier
          </button>
          <button disabled={start === lastStart} onClick={() => setStart(start + pageBytes)}>
            Later
          </button>
          <button disabled={chosenStart === null} onClick={() => setStart(null)}>
            End
          </button>
          <span className="muted">
            {(start / 1e6).toFixed(1)} to {(end / 1e6).toFixed(1)} of {(size / 1e6).toFixed(1)} MB
          </span>
        </div>
      )}
    </div>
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
