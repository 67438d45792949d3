import { leftOutNotice, withoutCredentials, withoutLeaks } from "./mask.ts";
import type { Leak } from "./unfit.ts";

const header = "\ndiff --git ";
/** Of one file's patch, no more than about this is held in memory. */
const pieceBytes = 1024 * 1024;

/**
 * A patch without the files that hold a known secret, and with credentials masked. All else stays
 * byte for byte.
 */
export async function* maskPatch(
  patch: AsyncIterable<Buffer>,
  leaks: readonly Leak[],
): AsyncGenerator<Buffer> {
  let [isLeftOut, hasSaidSo] = [false, false];
  for await (const { bytes, startsFile } of piecesOf(patch)) {
    const text = bytes.toString();
    if (startsFile) isLeftOut = withoutLeaks(text, leaks) !== text;
    if (isLeftOut) {
      if (!hasSaidSo) yield Buffer.from(leftOutNotice);
      hasSaidSo = true;
      continue;
    }
    const masked = await withoutCredentials(text, []);
    yield masked === text ? bytes : Buffer.from(masked);
  }
}

interface Piece {
  bytes: Buffer;
  startsFile: boolean;
}

/** Each file's patch, and a large one in several pieces. */
async function* piecesOf(patch: AsyncIterable<Buffer>): AsyncGenerator<Piece> {
  let [rest, startsFile] = [Buffer.alloc(0), true];
  for await (const chunk of patch) {
    rest = Buffer.concat([rest, chunk]);
    for (;;) {
      const next = rest.indexOf(header) + 1;
      const end = next || (rest.length > 2 * pieceBytes ? cutIn(rest) : 0);
      if (end === 0) break;
      yield { bytes: rest.subarray(0, end), startsFile };
      [rest, startsFile] = [rest.subarray(end), next > 0];
    }
  }
  if (rest.length > 0) yield { bytes: rest, startsFile };
}

/** A place that parts no credential: before a key's block, or else at a line's or a word's end. */
function cutIn(bytes: Buffer): number {
  const found = ["-----BEGIN ", "\n", " ", ","]
    .map((mark) => bytes.lastIndexOf(mark, pieceBytes))
    .find((at) => at > pieceBytes / 2);
  return found ?? pieceBytes;
}
