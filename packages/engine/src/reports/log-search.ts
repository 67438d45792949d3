import { stripVTControlCharacters } from "node:util";

export interface LogMatch {
  /** From 1. */
  line: number;
  /** Where that line starts, in bytes. */
  offset: number;
  /** The line, or the part of a long one around the match. */
  text: string;
}

const margin = 150;

/** The first lines that hold the text, in any case. */
export async function searchLog(
  chunks: AsyncIterable<Uint8Array>,
  wanted: string,
  most: number,
): Promise<LogMatch[]> {
  const matches: LogMatch[] = [];
  const lower = wanted.toLowerCase();
  let [line, offset] = [0, 0];
  for await (const lines of linesIn(chunks)) {
    for (const bytes of lines) {
      line++;
      const text = stripVTControlCharacters(bytes.toString());
      const at = text.toLowerCase().indexOf(lower);
      if (at >= 0) {
        const shown = text.slice(Math.max(0, at - margin), at + wanted.length + margin).trimEnd();
        if (matches.push({ line, offset, text: shown }) === most) return matches;
      }
      offset += bytes.length;
    }
  }
  return matches;
}

/** As bytes and with their ends, so that they add up to offsets. */
async function* linesIn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer[]> {
  let open: Uint8Array[] = [];
  for await (const chunk of chunks) {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end; (end = chunk.indexOf(10, start) + 1) > 0; start = end) {
      lines.push(Buffer.concat([...open, chunk.subarray(start, end)]));
      open = [];
    }
    open.push(chunk.subarray(start));
    yield lines;
  }
  yield [Buffer.concat(open)];
}
