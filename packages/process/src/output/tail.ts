const tailBytes = 64 * 1024;

/** The last bytes of a stream. */
export class Tail {
  #chunks: Buffer[] = [];
  #length = 0;

  push(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    while (this.#length - (this.#chunks[0]?.length ?? 0) >= tailBytes) {
      this.#length -= this.#chunks.shift()?.length ?? 0;
    }
  }

  text(): string {
    const text = Buffer.concat(this.#chunks).subarray(-tailBytes).toString();
    // The cut may have fallen inside a character.
    return this.#length >= tailBytes ? text.replace(/^\ufffd{1,3}/, "") : text;
  }
}
