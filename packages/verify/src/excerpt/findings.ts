import type { LineKind } from "./classify.ts";

export interface Line {
  text: string;
  kind: LineKind;
  /** Its place in the output. */
  number: number;
}

/** A line that reports something, with the lines that explain it. */
export interface Finding {
  head: Line;
  lines: Line[];
}

const MAX_DETAILS = 14;
const MAX_LOCATIONS = 2;
/** How many lines below its head a finding's location may still come, after a long diff. */
const REACH = 200;

/** Groups one stream's lines into findings. */
export class FindingReader {
  readonly #emit: (finding: Finding) => void;
  #open: Finding | null = null;
  #file: Line | null = null;
  #recent: Line[] = [];

  constructor(emit: (finding: Finding) => void) {
    this.#emit = emit;
  }

  add(line: Line): void {
    if (this.#open !== null && !continues(this.#open, line)) this.close();
    if (this.#open !== null) extend(this.#open, line);
    else if (["failure", "warning", "exception", "suspect"].includes(line.kind)) {
      this.#open = { head: line, lines: [...this.#leadUpTo(line), line] };
    }
    if (line.kind === "file") this.#file = line;
    this.#recent = [...this.#recent.slice(-1), line];
  }

  close(): void {
    if (this.#open !== null) this.#emit(this.#open);
    this.#open = null;
  }

  /** Linters name the file above the problem, and Node and Python a crash's place. */
  #leadUpTo(line: Line): Line[] {
    if (/^\s*\d+:\d+ /.test(line.text)) return this.#file === null ? [] : [this.#file];
    const place = this.#recent.findIndex(
      ({ kind, text }) => kind === "location" && !/^[#\s]*(?:at|❯) /.test(text),
    );
    return line.kind === "exception" && place >= 0 ? this.#recent.slice(place) : [];
  }
}

export function isLocated({ lines }: Finding): boolean {
  return lines.some(({ kind }) => kind === "location");
}

function continues({ head, lines }: Finding, line: Line): boolean {
  if (line.number - head.number > REACH) return false;
  if (["boundary", "failure", "warning"].includes(line.kind)) return false;
  // A failing test's first exception is its cause. Any other is a finding of its own.
  if (line.kind === "exception") {
    return head.kind === "failure" && !lines.some(({ kind }) => kind === "exception");
  }
  if (head.kind === "suspect") return line.kind !== "suspect" && lines.length < 3;
  // Explanations are indented under their head, or they come before the stack.
  const isPastStack = lines.at(-1)?.kind === "location" && line.kind !== "location";
  const isOneLiner = /^\S+[(:]\d+[,:]|^\s*\d+:\d+ |^\[/.test(head.text);
  return !(isPastStack || isOneLiner) || /^\s/.test(line.text);
}

function extend({ lines }: Finding, line: Line): void {
  const locations = lines.filter(({ kind }) => kind === "location").length;
  const hasRoom =
    line.kind === "location" ? locations < MAX_LOCATIONS : lines.length - locations <= MAX_DETAILS;
  if (hasRoom) lines.push(line);
}
