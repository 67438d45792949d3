import { clip, plainText } from "@pawl/process/text";

/** It shows as nothing, in code as in prose, where an escape would show in one or fail in the other. */
const gap = "\u200b";

/** Each matches the place in something that a forge acts on where a gap disarms it. */
const places = [
  // Mentions, also where markup would join the name to the sign.
  /(?<=@)(?=\S)/,
  // Issues, merge requests and epics. A closing keyword does nothing without one.
  /(?<=#)(?=[^\s#])/,
  /(?<=[!&])(?=\\?\d)/,
  /(?<=\bG[HL])(?=\\?-\d)/,
  /(?<=\/(?:issues|pulls?|merge_requests|work_items|epics|discussions|commit))(?=\\?[/%])/,
  // GitLab's quick actions.
  /(?<=^[ \t]{0,100})(?=\/[a-z])/,
  // HTML with its comments, and entities, which could spell any of the above.
  /(?<=<)(?=[a-z!/?])/,
  /(?<=&)(?=#|\w+;)/,
  // Links and images, which hide where they lead.
  /(?<=\])(?=[(:])/,
];
const anyPlace = new RegExp(places.map(({ source }) => source).join("|"), "gim");
/** A closing keyword before an outside tracker's key, whose capitals tell it from "fix utf-8". */
const closesKey = /\b(?:clos|fix|resolv|implement)[a-z]{0,3}(?=:?\s+(?:issues?\s+)?(\w+)-\d)/gi;

/** Text that reads the same, and mentions, closes, links and commands nothing. The default limit is GitHub's. */
export function inertText(text: string, limit = 65_000): string {
  const plain = plainText(text).replaceAll(gap, "");
  const inert = plain
    .slice(0, limit + 1)
    .replace(closesKey, (word, key: string) => (/^[A-Z][A-Z\d_]+$/.test(key) ? word + gap : word))
    .replace(anyPlace, gap);
  return clip(inert, limit);
}
