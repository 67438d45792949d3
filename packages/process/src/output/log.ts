import {
  appendFileSync,
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
} from "node:fs";
import path from "node:path";

const megabyte = 1024 * 1024;
const capBytes = 10 * megabyte;
const headBytes = 4 * megabyte;
const tailBytes = 2 * megabyte;

const notice = (cutBytes: number): string =>
  `\n[pawl: ${cutBytes} bytes of output were cut here]\n`;
const noticePattern = /^\n\[pawl: (\d+) bytes of output were cut here\]\n/;

/**
 * A file that loses its middle when it outgrows the cap. It always ends with the latest output, so
 * it can be followed, and a crash loses nothing. Writes are synchronous, which is the back-pressure:
 * nothing more is read from a child until its last chunk is in the file.
 */
export class Log {
  readonly #fd: number;
  #scratch: Buffer | undefined;

  constructor(file: string) {
    mkdirSync(path.dirname(file), { recursive: true });
    this.#fd = openSync(file, "a+");
  }

  append(chunk: Buffer): void {
    appendFileSync(this.#fd, chunk);
    const { size } = fstatSync(this.#fd);
    if (size > capBytes) this.#cutMiddle(size);
  }

  close(): void {
    closeSync(this.#fd);
  }

  #cutMiddle(size: number): void {
    // The count is carried in the file, because several commands may append to one log.
    const [oldNotice = "", cutBefore = 0] =
      noticePattern.exec(this.#read(headBytes, 100).toString("latin1")) ?? [];
    const cutNow = size - headBytes - oldNotice.length - tailBytes;
    const tail = this.#read(size - tailBytes, tailBytes);
    ftruncateSync(this.#fd, headBytes);
    appendFileSync(this.#fd, notice(Number(cutBefore) + cutNow));
    appendFileSync(this.#fd, tail);
  }

  /** The result is good until the next read. */
  #read(position: number, length: number): Buffer {
    this.#scratch ??= Buffer.allocUnsafe(tailBytes);
    return this.#scratch.subarray(0, readSync(this.#fd, this.#scratch, 0, length, position));
  }
}
