import { generateKeyPairSync } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { maskPatch } from "../src/index.ts";

const patchOf = (file: string, text: string) =>
  `diff --git a/${file} b/${file}\n--- /dev/null\n+++ b/${file}\n@@ -0,0 +1 @@\n${text.replace(/^(?=.)/gm, "+")}`;
const filler = (bytes: number) => "some words\n".repeat(bytes / "+some words\n".length);

async function* chunksOf(bytes: Buffer, size: number, read = { bytes: 0 }) {
  for (; read.bytes < bytes.length; read.bytes += size)
    yield bytes.subarray(read.bytes, read.bytes + size);
}

test.each([1, 7, 65_536])(
  "in chunks of %i, only a file with a secret is left out",
  async (size) => {
    const [before, after] = [patchOf("a", "caf\xe9\n"), patchOf("z", "diff --git a/x b/x\n")];
    const patch = Buffer.from(before + patchOf("leaky", "hunter2\n") + after, "latin1");
    const shown = await buffer(maskPatch(chunksOf(patch, size), [{ file: "leaky" }]));
    expect(shown.toString("latin1")).toBe(
      `${before}(Files that may hold a secret are left out.)\n${after}`,
    );
  },
);

test("all of a large file with a secret is left out", async () => {
  const patch = Buffer.from(patchOf("leaky", `${filler(3e6)}hunter2\n`));
  const shown = await buffer(maskPatch(chunksOf(patch, 65_536), [{ file: "leaky" }]));
  expect(String(shown)).toBe("(Files that may hold a secret are left out.)\n");
});

test("a large file is passed on as it is read, and a key across its first megabyte is masked", async () => {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const key = String(privateKey.export({ type: "pkcs1", format: "pem" }));
  const patch = Buffer.from(patchOf("large", filler(2 ** 20 - 900) + key + filler(2e6)));
  const read = { bytes: 0 };
  const [pieces, readAt] = [[] as Buffer[], [] as number[]];
  for await (const piece of maskPatch(chunksOf(patch, 65_536, read), [])) {
    pieces.push(piece);
    readAt.push(read.bytes);
  }
  expect(readAt[0]).toBeLessThan(patch.length * 0.8);
  const shown = String(Buffer.concat(pieces));
  expect(key.split("\n").filter((line) => line.length === 64 && shown.includes(line))).toEqual([]);
  expect(shown.length).toBeGreaterThan(patch.length - 2 * key.length);
});
