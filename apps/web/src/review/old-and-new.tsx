import type { ReactNode } from "react";
import type { ChangedFile } from "../diff/changed-files.ts";

const mostRows = 10;

/** What a test expected before and expects now, with what differs marked. */
export function OldAndNew({ file }: { file: ChangedFile }): ReactNode {
  const pairs = replacements(file);
  if (pairs.length === 0) return null;
  return (
    <table className="old-and-new">
      <caption>
        Changed in <code>{file.path}</code>
        {pairs.length > mostRows && `, the first ${mostRows} of ${pairs.length}`}
      </caption>
      <thead>
        <tr>
          <th>Old</th>
          <th>New</th>
        </tr>
      </thead>
      <tbody>
        {pairs.slice(0, mostRows).map(([old, now], index) => (
          <tr key={index}>
            <Value text={old} other={now} Mark="del" />
            <Value text={now} other={old} Mark="ins" />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Value({
  text,
  other,
  Mark,
}: {
  text: string;
  other: string;
  Mark: "del" | "ins";
}): ReactNode {
  const [own = [], others = []] = [text, other].map(
    (each): string[] => each.match(/[\w.]+|./gsu) ?? [],
  );
  const most = Math.min(own.length, others.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === others[head]) head++;
  while (head + tail < most && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  return (
    <td>
      <code>
        {own.slice(0, head).join("")}
        <Mark>{own.slice(head, own.length - tail).join("")}</Mark>
        {own.slice(own.length - tail).join("")}
      </code>
    </td>
  );
}

/** Each run of removed lines beside what took its place. Lines that are only added change no expectation. */
function replacements({ hunks }: ChangedFile): [old: string, now: string][] {
  const runs: Record<"delete" | "insert", string[]>[] = [];
  for (const { changes } of hunks) {
    for (const [index, { type, content }] of changes.entries()) {
      if (type === "normal") continue;
      if ((changes[index - 1]?.type ?? "normal") === "normal")
        runs.push({ delete: [], insert: [] });
      runs.at(-1)?.[type].push(content.trim());
    }
  }
  return runs.flatMap(({ delete: old, insert: now }): [string, string][] => {
    if (old.length === now.length) return old.map((line, index) => [line, now[index] ?? ""]);
    return old.length === 0 ? [] : [[old.slice(0, 12).join("\n"), now.slice(0, 12).join("\n")]];
  });
}
