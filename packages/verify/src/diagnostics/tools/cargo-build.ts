import { blockParser, firstMatch, type Found, type Groups } from "../blocks.ts";
import { messageOf } from "../message.ts";
import type { Tool } from "../parser.ts";

const CLIPPY_LINT = /rust-clippy\/.*#(\w+)$/;
const RUSTC_LINT = /= note: `(?:#\[\w+\(|-D )([\w:-]+)/;

/** The compiler's and Clippy's messages. */
export const cargoBuild: Tool = {
  name: "cargo clippy",
  parser: () => blockParser({ head: /^(error|warning)(?:\[(E\d+)\])?: (.+)$/, end: /^$/, read }),
  rerun: (problems, call) =>
    problems.some(({ rule }) => rule?.startsWith("E"))
      ? "cargo check --workspace --all-targets"
      : call.whole(""),
};

function read([severity, code, title = ""]: Groups, body: string[]): Found | null {
  const [file, line] = firstMatch(body, /^ *--> (.+\.rs):(\d+):\d+$/);
  if (file === undefined) return null;
  const [clippy] = firstMatch(body, CLIPPY_LINT);
  const [lint] = firstMatch(body, RUSTC_LINT);
  const [label = ""] = firstMatch(body, /^ *\|[ |_-]*\^+[ -]* (\S.*)$/);
  return {
    file,
    line,
    rule: code ?? (clippy === undefined ? lint : `clippy::${clippy}`),
    message: messageOf([title, label]),
    isWarning: severity === "warning",
  };
}
