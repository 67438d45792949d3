// Credentials that are known by their shape alone. These are the kinds that secretlint refuses in a
// change. It cannot mask a stream, since it is asynchronous and needs a whole text.
import { isPlaceholder } from "./looks.ts";
import type { Span } from "./urls.ts";

/** How each kind starts, and the pattern of the rest. */
const tokens: [starts: string[], rest: string][] = [
  [["ghp_", "gho_", "ghu_", "ghs_", "ghr_"], String.raw`\w{36,255}`],
  [["github_pat_"], String.raw`\w{82}`],
  [["npm_"], String.raw`[A-Za-z\d]{36}`],
  [["xoxa-", "xoxb-", "xoxo-", "xoxp-", "xoxr-", "xapp-"], String.raw`\d[A-Za-z\d-]{9,255}`],
  [["sk-"], String.raw`(?:(?:ant|proj|svcacct|admin)-[\w-]{80,255}|\w{20}T3BlbkFJ\w{20})`],
  [["lin_api_"], String.raw`\w{32,128}`],
  [["SG."], String.raw`[\w-]{16,128}\.[\w-]{16,128}`],
  [["shppa_", "shpca_", "shpat_", "shpss_"], String.raw`[A-Za-z\d]{32,64}`],
  [["ops_ey"], String.raw`[A-Za-z\d+/=]{100,1500}`],
];

const anyOf = (starts: string[]): string => `(?:${starts.join("|").replaceAll(".", "\\.")})`;
const awsNames = ["secret", "Secret", "SECRET"];
const awsLead = String.raw`${anyOf(awsNames)}_?(?:access|Access|ACCESS)_?(?:key|Key|KEY)[\\"' \t:=>]{1,40}`;
const keyHeader = String.raw`-----BEGIN[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----`;
/** A line of a key may come after a number, a sign or a logger's prefix. */
const longestGap = 200;
const gap = String.raw`(?:(?!-----)[^]){0,${longestGap}}?`;
const keyLine = String.raw`[A-Za-z\d+/=]{60,20000}`;
const keyBody = String.raw`(?:${gap}${keyLine}){1,400}(?:${gap}(?=-----END))?`;

/**
 * Where a pattern has a group, only that is the credential. None asks for the start of a word, since
 * an escape such as `\n` or a colour ends with a letter.
 */
const credential = new RegExp(
  [
    ...tokens.map(([starts, rest]) => anyOf(starts) + rest),
    String.raw`${awsLead}([A-Za-z\d/+=]{40})`,
    String.raw`_authToken=([\w+/=.-]{8,1500})`,
    String.raw`://hooks\.slack\.com/services/(T\w{1,40}/B\w{1,40}/\w{1,40})`,
    `${keyHeader}(${keyBody})`,
  ].join("|"),
  "g",
);

/** Output that ends with a part of one of these may go on to be a credential. */
export const shapeStarts: readonly string[] = [
  ...tokens.flatMap(([starts]) => starts),
  ...awsNames,
  "_authToken=",
  "-----BEGIN",
];

const longestToken = 2000;
const longestKey = 20_000;
const openToken = new RegExp(
  String.raw`(?:${awsLead}|${anyOf([...shapeStarts])})[\w+/=.-]*$|-----BEGIN[A-Z\d -]{0,45}$`,
);
const keySoFar = new RegExp(`^${keyHeader}(?:${keyBody})?`);

export function credentialsByShape(text: string): Span[] {
  return [...text.matchAll(credential)].flatMap((match) => {
    const found = match.findLast(Boolean) ?? "";
    const end = match.index + match[0].length;
    return isPlaceholder(found) || /^[\w-]{0,14}[_-]x{16,}$/i.test(found)
      ? []
      : { start: end - found.length, end };
  });
}

/** The offset of an unfinished credential at the end of the text, or else the text's length. */
export function openShape(text: string): number {
  const from = Math.max(0, text.length - longestToken);
  const at = text.slice(from).search(openToken);
  return Math.min(at < 0 ? text.length : from + at, openKey(text));
}

function openKey(text: string): number {
  const recent = text.slice(-longestKey);
  const at = recent.lastIndexOf("-----BEGIN");
  const [soFar] = (at >= 0 && keySoFar.exec(recent.slice(at))) || [];
  if (soFar === undefined) return text.length;
  const rest = recent.slice(at + soFar.length);
  const isOver = rest.includes("-----END") || rest.length > 2 * longestGap;
  return isOver ? text.length : text.length - recent.length + at;
}
