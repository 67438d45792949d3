import { oneLine } from "@pawl/process";
import { paragraph, quoted, unquoted } from "./body.ts";
import { subjectOf, type Heading, type Style } from "./subject.ts";

/** All that a commit has to say, before it is worded. */
export interface Draft extends Heading {
  /** What was done. */
  summary: string;
  /** The user's own text, which a lost database is rebuilt from. */
  asked?: string;
  /** The issue that it belongs to, as in `Refs #7`. */
  footer?: string | null;
  trailers: Record<string, string>;
}

export interface Wording {
  message: string;
  /** What it gives up, to follow "the commit has". Null for the first choice. */
  loss: string | null;
}

/** Tells a body that quotes the user's text from one of Pawl 0.1.0, which was that text alone. */
const quoting = "Pawl-Text";

/** The message, and then plainer ones for a hook that refuses it. 72 and 50 are the usual limits. */
export function wordingsOf(style: Style, draft: Draft): [Wording, ...Wording[]] {
  const word = (longest: number, hasSummary: boolean): string =>
    messageOf(style, draft, Math.min(longest, style.longest), hasSummary);
  const first = { message: word(100, true), loss: null };
  const all = [
    first,
    { message: word(72, true), loss: "shorter lines" },
    { message: word(50, true), loss: "a shorter subject" },
    { message: word(100, false), loss: "no summary" },
    { message: word(50, false), loss: "a shorter subject and no summary" },
  ];
  const isNew = ({ message }: Wording, at: number): boolean =>
    at > 0 && all.findIndex((other) => other.message === message) === at;
  return [first, ...all.filter(isNew)];
}

function messageOf(style: Style, draft: Draft, longest: number, hasSummary: boolean): string {
  const { title, summary, asked } = draft;
  const subject = subjectOf(style, draft, longest);
  const isCut = subject !== subjectOf(style, draft, Infinity);
  const trailers = { ...draft.trailers, ...(asked !== undefined && { [quoting]: "quoted" }) };
  return [
    subject,
    hasSummary && isCut && paragraph(oneLine(title, 1000)),
    hasSummary && paragraph(summary),
    draft.footer,
    asked && quoted(asked),
    Object.entries(trailers)
      .map(([key, value]) => trailerOf(key, value, Math.max(72, longest)))
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Git joins an indented line to the trailer above it. */
function trailerOf(key: string, value: string, longest: number): string {
  const [first, ...words] = oneLine(value).split(" ");
  const lines = [`${key}: ${first}`];
  for (const word of words) {
    const isFull = `${lines.at(-1)} ${word}`.length > longest;
    lines.push(`${isFull ? "" : lines.pop()} ${word}`);
  }
  return lines.join("\n");
}

/** The user's own text in a message of any release. */
export function askedIn(message: string, trailers: ReadonlyMap<string, string>): string {
  const body = message.split("\n\n").slice(1, -1);
  if (!trailers.has(quoting)) return body.join("\n\n");
  return unquoted(body.findLast((text) => text.startsWith(">")) ?? "");
}
