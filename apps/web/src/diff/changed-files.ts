import { parseDiff, type HunkData } from "react-diff-view";

export interface ChangedFile {
  path: string;
  /** Its old path, if it was renamed. */
  from: string | undefined;
  /** What its lines do not show, such as that it is binary. */
  remarks: string[];
  hunks: HunkData[];
  added: number;
  removed: number;
  /** Of a binary file: git's ids of it, null where it does not exist. */
  blobs: { before: string | null; after: string | null } | null;
}

const opening = "diff --git ";
const modes: Record<string, string> = {
  100755: "executable",
  120000: "symbolic link",
  160000: "submodule",
};
const escapes: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

/** The library reads only the hunks: it garbles names with spaces or quotes, and loses renames and modes. */
export function changedFiles(patch: string): ChangedFile[] {
  return `\n${patch}`.split(`\n${opening}`).slice(1).map(fileOf);
}

function fileOf(section: string): ChangedFile {
  const cut = section.indexOf("\n@@ ");
  const [names = "", ...headers] = (cut < 0 ? section : section.slice(0, cut)).split("\n");
  const header = (name: string): string | undefined =>
    headers.find((line) => line.startsWith(name))?.slice(name.length + 1);
  const [from, to] = [header("rename from"), header("rename to")];
  const [created, changedMode] = [header("new file mode"), header("new mode")];
  const isBinary = Boolean(header("Binary files")) || headers.includes("GIT binary patch");
  const remarks = [
    created && "new",
    header("deleted file mode") && "deleted",
    created && modes[created],
    changedMode && `now ${modes[changedMode] ?? "not executable"}`,
    isBinary && "binary",
  ];
  const plain = `${opening}a/f b/f\n--- a/f\n+++ b/f`;
  const hunks = cut < 0 ? [] : (parseDiff(plain + section.slice(cut))[0]?.hunks ?? []);
  const changes = hunks.flatMap((hunk) => hunk.changes);
  const [before = null, after = null] = (header("index")?.split(/\.\.| /) ?? []).map((id) =>
    /^0+$/.test(id) ? null : id,
  );
  return {
    // Unless it was renamed, the line has the same name twice.
    path: to ? unquote(to) : unquote(names.slice((names.length + 1) / 2)).slice("b/".length),
    from: from && unquote(from),
    remarks: remarks.flatMap((remark) => remark || []),
    hunks,
    added: changes.filter(({ type }) => type === "insert").length,
    removed: changes.filter(({ type }) => type === "delete").length,
    blobs: isBinary ? { before, after } : null,
  };
}

/** Git quotes a name as C would, with each byte outside ASCII in octal. */
function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  return name.slice(1, -1).replaceAll(/(?:\\[0-7]{3})+|\\(.)/g, (run, letter?: string) => {
    if (letter) return String.fromCharCode(escapes[letter] ?? letter.charCodeAt(0));
    const bytes = run.split("\\").slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (octal) => parseInt(octal, 8)));
  });
}
