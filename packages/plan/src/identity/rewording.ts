import { titleFrom } from "../fields/wording.ts";
import type { KnownTask } from "../plan.ts";

type Words = string[];

/** A task's wording, cut into words. */
export interface Phrasing {
  heading: Words;
  /** The description, unless it is the heading, and each criterion. */
  body: Words[];
  /** The words of the body that are not boilerplate. */
  ownWords: Words;
  size: number;
}

const ARTICLE = /^(?:a|an|the)$/;
const PUNCTUATION = /^[.,;:!?()–—-]$/;
const CONNECTIVE =
  /^(?:and|also|as|because|but|by|for|from|if|in|including|into|on|plus|so|that|then|to|using|via|when|where|which|while|with|without)$/;
const GENERIC_CHECK = /^(?:\S+ ){1,4}(?:pass|passes|succeeds|green)\.?$/i;
const MIN_OWN_WORDS = 6;

/**
 * Overall similarity will not do: sibling tasks differ in one word, and taking a new task for one
 * that has landed skips its work. So only these kinds of edit count, and any other makes a new task.
 */
export function isRewording(before: Phrasing, after: Phrasing): boolean {
  return (
    (before.size >= after.size / 3 && isExtended(before, after)) ||
    (after.size >= before.size * 0.7 && isExtended(after, before)) ||
    isRetitled(before, after)
  );
}

export function phrasingOf(task: KnownTask, boilerplate: ReadonlySet<string>): Phrasing {
  const [heading = "", ...body] = partsOf(task);
  const own = body.filter((part) => !boilerplate.has(part) && !GENERIC_CHECK.test(part));
  return {
    heading: wordsOf(heading),
    body: body.map(wordsOf),
    ownWords: own.flatMap(wordsOf).filter(isWord),
    size: [heading, ...body].flatMap(wordsOf).filter(isWord).length,
  };
}

export function partsOf({ title, description, acceptanceCriteria }: KnownTask): string[] {
  const heading = title === titleFrom(description) ? [] : [title];
  return [...heading, description, ...acceptanceCriteria].filter((part) => part !== "");
}

/** Typos aside, all of `short` is still in `long`, which may have more clauses and criteria. */
function isExtended(short: Phrasing, long: Phrasing): boolean {
  const wanted = [short.heading, ...short.body];
  let found = 0;
  for (const [index, part] of [long.heading, ...long.body].entries()) {
    const next = wanted[found];
    if (next !== undefined && isContinued(next, part)) found++;
    // A heading may become the description under a new title, but not a criterion.
    if (found === 0 && index === 1) return false;
  }
  return found === wanted.length;
}

/** "Add a pager" continues as "Add a pager, with page numbers", but not as "Add a pager test". */
function isContinued(short: Words, long: Words): boolean {
  let at = 0;
  for (const word of short.filter(isWord)) {
    while (PUNCTUATION.test(long[at] ?? "")) at++;
    const other = long[at++];
    if (other === undefined || (word !== other && !isTypo(word, other))) return false;
  }
  const [next] = long.slice(at).some(isWord) ? long.slice(at) : [];
  return next === undefined || PUNCTUATION.test(next) || CONNECTIVE.test(next);
}

/** A new heading over a body that is the same and says enough to identify the task. */
function isRetitled(before: Phrasing, after: Phrasing): boolean {
  if (before.ownWords.length < MIN_OWN_WORDS) return false;
  if (before.ownWords.length !== after.ownWords.length) return false;
  if (!isContinued(before.ownWords, after.ownWords)) return false;

  const old = new Set(before.heading.filter(isWord));
  const now = new Set(after.heading.filter(isWord));
  const fresh = [...now].filter((word) => !old.has(word));
  const dropped = [...old].filter((word) => !now.has(word));
  // Headings with one pattern name different work, unless the body mentions the new subject.
  const isTemplate =
    now.size - fresh.length >= Math.min(old.size, now.size) / 2 ||
    (dropped.some(isName) && fresh.some(isName));
  if (!isTemplate) return true;
  const stems = new Set(after.ownWords.map(stemOf));
  return fresh.every((word) => CONNECTIVE.test(word) || stems.has(stemOf(word)));
}

/** Words and punctuation marks. `a.js`, `v1.2` and `c++` stay whole. */
function wordsOf(text: string): Words {
  const plain = text
    .normalize("NFC")
    .toLowerCase()
    .replace(/["'`“”‘’]/g, "");
  const tokens = plain.match(/(?:[^\s.,;:!?()]|[.:](?=[^\s.,;:!?()]))+|\S/g) ?? [];
  // A final "a" is a label, as in "Option A".
  return tokens.filter((token, index) => !ARTICLE.test(token) || index === tokens.length - 1);
}

function isWord(token: string): boolean {
  return !PUNCTUATION.test(token);
}

/** A file, a number or an identifier. */
function isName(word: string): boolean {
  return /[^\p{L}-]/u.test(word);
}

function stemOf(word: string): string {
  return isName(word) ? word : word.slice(0, 5);
}

/**
 * Whether two different words are one slip of the fingers apart. An edit distance of one is not
 * enough, since it also joins login and logic, cart and chart, sync and async, json and jsonl.
 */
function isTypo(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  if (long.length - short.length > 1 || /\P{Script=Latin}/u.test(short + long)) return false;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;

  if (short.length < long.length) {
    if (short.slice(at) !== long.slice(at + 1)) return false;
    // Roman numerals double their letters too.
    const doubled = long[at] === long[at - 1] && !/^[ivx]+$/.test(long);
    return doubled || (at > 0 && long.length >= (at === short.length ? 8 : 6));
  }
  const swapped = short[at] === long[at + 1] && short[at + 1] === long[at];
  if (swapped && short.slice(at + 2) === long.slice(at + 2)) return long.length >= 3;
  return at > 0 && long.length >= 8 && short.slice(at + 1) === long.slice(at + 1);
}
