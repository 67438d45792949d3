import { identityOf, type Cause } from "../ports/verifier.ts";

/** A key that a known failure shares with one that is the same. Null if this way of telling does not apply. */
type Key = (cause: Cause) => string | null;

const PATH = /(?:[\w@.~-]*\/)+[\w@.-]+|[\w@-][\w@.-]*\.(?:[cm]?[jt]sx?|py|go|rs|json)\b/g;
const QUOTED = /(?<!\w)(['"`])(.+?)\1(?!\w)/g;
const IS_MISSING = /cannot find|not found|no such|unresolved|no module/i;
const BEFORE_NAME =
  /\b(?:name|property|attribute|member|module|variable|parameter|argument|function|value|import)\s$/i;

/**
 * The failures that `known` does not account for. One known failure covers one occurrence.
 * `hasLeafNames` says that `known` was stored before a test's name had its suites in it.
 */
export function beyond(
  known: readonly Cause[],
  found: readonly Cause[],
  hasLeafNames = false,
): Cause[] {
  const ways: [ofKnown: Key, ofFound: Key][] = [
    [identityOf, identityOf],
    [shapeOf, shapeOf],
    // Some runners show a test's file for one kind of failure, and not for another.
    [nameIfNoFile, nameOf],
    [nameOf, nameIfNoFile],
  ];
  if (hasLeafNames) ways.push([leafOf, leafOf]);
  let left = { known: [...known], found: [...found] };
  for (const [ofKnown, ofFound] of ways)
    left = {
      known: unmatched(left.known, ofKnown, left.found.map(ofFound)),
      found: unmatched(left.found, ofFound, left.known.map(ofKnown)),
    };
  return left.found;
}

function unmatched(causes: readonly Cause[], key: Key, others: (string | null)[]): Cause[] {
  const left = new Map<string | null, number>();
  for (const each of others) left.set(each, (left.get(each) ?? 0) + 1);
  return causes.filter((cause) => {
    const own = key(cause);
    const count = own === null ? 0 : (left.get(own) ?? 0);
    left.set(own, count - 1);
    return count <= 0;
  });
}

function nameOf({ rule, isTest }: Cause): string | null {
  return isTest ? rule : null;
}

function nameIfNoFile(cause: Cause): string | null {
  return cause.file === null ? nameOf(cause) : null;
}

/** An error without the paths and the names of types in it, which change when code is moved or renamed. */
function shapeOf(cause: Cause): string | null {
  if (cause.isTest || cause.steady !== undefined) return null;
  // Which file is missing is the very thing that such an error says.
  const keepsName = IS_MISSING.test(cause.message);
  const message = cause.message
    .replace(QUOTED, (quoted, _quote, text: string, at: number) =>
      isType(text, cause.message.slice(0, at), cause.message.slice(at + quoted.length))
        ? "<type>"
        : quoted,
    )
    .replace(PATH, (path) => (keepsName ? path.replace(/^.*\/|\.\w+$/g, "") : "<path>"));
  return identityOf({ ...cause, message });
}

/** A built-in type such as `string` is never renamed, so it stays. So does what an error is about. */
function isType(text: string, before: string, after: string): boolean {
  if (BEFORE_NAME.test(before) || (before === "" && !after.startsWith(" has no "))) return false;
  if (/cannot find \w+ $/i.test(before)) return false;
  return /\b[A-Z]|[{(]/.test(text) && !/^\.{0,2}\//.test(text);
}

function leafOf({ file, rule, isTest }: Cause): string | null {
  return isTest ? JSON.stringify([file, rule?.split(" > ").at(-1)]) : null;
}
