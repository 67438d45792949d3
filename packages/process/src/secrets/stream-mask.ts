import { formsOf } from "./forms.ts";
import { maskRange } from "./mask.ts";

/**
 * Masks one stream of bytes. It holds back only an ending that could be the start of a secret, so
 * memory stays flat and a log can still be followed.
 */
export class StreamMask {
  // All text here is Latin-1, a character a byte, so that output which is not UTF-8 passes unharmed.
  readonly #forms: string[];
  #held = "";
  /** How much of the held text is under a mask that has gone out. */
  #covered = 0;

  constructor(secrets: readonly string[]) {
    this.#forms = formsOf(secrets).map((form) => Buffer.from(form).toString("latin1"));
  }

  push(chunk: Buffer): Buffer {
    if (this.#forms.length === 0) return chunk;
    const text = this.#held + chunk.toString("latin1");
    return this.#release(text, Math.min(...this.#forms.map((form) => openStart(form, text))));
  }

  end(): Buffer {
    return this.#release(this.#held, this.#held.length);
  }

  #release(text: string, length: number): Buffer {
    const { masked, end } = maskRange(text, this.#forms, this.#covered, length);
    this.#held = text.slice(length);
    this.#covered = end - length;
    return Buffer.from(masked, "latin1");
  }
}

/** Where the text starts to spell `form` and runs out, else its length. */
function openStart(form: string, text: string): number {
  let start = Math.max(0, text.length - form.length + 1);
  while (!form.startsWith(text.slice(start))) start += 1;
  return start;
}
