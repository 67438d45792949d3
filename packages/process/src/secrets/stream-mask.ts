import { formsOf } from "./forms.ts";
import { maskRange } from "./mask.ts";
import { openShape, shapeStarts } from "./shapes.ts";
import { openUrl } from "./urls.ts";

/**
 * Masks one stream of bytes. It holds back only an ending that could be the start of a secret, so
 * memory stays flat and a log can still be followed.
 */
export class StreamMask {
  // All text here is Latin-1, a character a byte, so that output which is not UTF-8 passes unharmed.
  readonly #forms: string[];
  #held = "";
  /** How much of the held text belongs to a secret whose mask has already been written. */
  #covered = 0;
  /** How much of it has been written as it is, and is kept only to tell a credential by its start. */
  #shown = 0;

  constructor(secrets: readonly string[]) {
    this.#forms = formsOf(secrets).map((form) => Buffer.from(form).toString("latin1"));
  }

  push(chunk: Buffer): Buffer {
    const text = this.#held + chunk.toString("latin1");
    const open = Math.min(openShape(text), ...this.#forms.map((form) => openStart(form, text)));
    // A URL is only read whole, so the cut may not fall inside one either.
    return this.#release(text, openUrl(text.slice(0, Math.min(open, openUrl(text)))));
  }

  end(): Buffer {
    return this.#release(this.#held, this.#held.length);
  }

  #release(text: string, length: number): Buffer {
    const { masked, end } = maskRange(text, this.#forms, this.#covered, length, this.#shown);
    // Many words end as a credential starts, and that start is no secret, so it is not held back.
    const kept = Math.min(length, ...shapeStarts.map((start) => openStart(start, text)));
    this.#held = text.slice(kept);
    this.#covered = end - kept;
    this.#shown = Math.max(this.#shown, length) - kept;
    return Buffer.from(masked, "latin1");
  }
}

/** The offset at which the text ends with the beginning of `form`, or else the text's length. */
function openStart(form: string, text: string): number {
  let start = text.indexOf(form.charAt(0), text.length - form.length + 1);
  while (start >= 0 && !form.startsWith(text.slice(start)))
    start = text.indexOf(form.charAt(0), start + 1);
  return start < 0 ? text.length : start;
}
