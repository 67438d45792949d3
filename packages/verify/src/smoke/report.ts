import type { CommandFacts, Diagnostic } from "@pawl/engine/ports";
import { cleanText, oneLine } from "@pawl/process";
import type { Visit } from "./visit.ts";

const MAX_MESSAGE = 300;
const MAX_SHOWN = 5;

/** What a smoke rung saw from outside the server. */
export interface Inspection {
  visits: Visit[];
  /** A failure that does not belong to one page. */
  fault?: string;
  missing?: CommandFacts["missing"];
}

type Report = Pick<CommandFacts, "diagnostics" | "excerpt" | "artifacts"> & { log: string };

/** There are no diagnostics if, and only if, all is well. */
export function report(
  { visits, fault }: Inspection,
  serverExcerpt: string,
  secrets: readonly string[],
): Report {
  // Masked before it is cut, or half a secret would be left.
  const tidy = (text: string): string => oneLine(cleanText(text, secrets)).slice(0, MAX_MESSAGE);
  const diagnostic = (rule: string | null, message: string): Diagnostic => ({
    file: null,
    line: null,
    rule: rule && tidy(rule),
    message: tidy(message),
  });
  const failed = visits.filter(({ problems }) => problems.length > 0);
  const passed = visits.filter(({ problems }) => problems.length === 0);
  const diagnostics = [
    ...(fault === undefined ? [] : [diagnostic(null, fault)]),
    ...failed.flatMap(({ path, problems }) => problems.map((text) => diagnostic(path, text))),
  ];
  const lines = diagnostics.map(({ rule, message }) => (rule ? `${rule}: ${message}` : message));
  const more = lines.length > MAX_SHOWN ? [`… and ${lines.length - MAX_SHOWN} more`] : [];
  const server = lines.length > 0 && serverExcerpt ? ["The server said:", serverExcerpt] : [];
  return {
    diagnostics,
    excerpt: [...lines.slice(0, MAX_SHOWN), ...more, ...server].join("\n"),
    // A note has room for only a few screenshots, so those of failed pages come first.
    artifacts: [...failed, ...passed].flatMap(({ screenshot }) => screenshot ?? []),
    log: [...passed.map(({ path }) => `${tidy(path)}: ok`), ...lines]
      .map((line) => `[pawl: ${line}]\n`)
      .join(""),
  };
}
