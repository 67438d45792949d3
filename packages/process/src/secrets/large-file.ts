import {
  codeOrProse,
  inUrls,
  likelyEncoding,
  listOf,
  privateKeyLines,
  type Secret,
} from "./find.ts";
import { asVariable, isNamedAsSecret, looksRandom } from "./looks.ts";
import { isPlainlySecret } from "./ordinary.ts";
import { settingsIn } from "./settings.ts";

/** A setting whose name may say that it is secret, a key, or a URL that may hold a credential. */
const sign =
  /(?:token|secret|pass|pwd?|cred|key|dsn|auth|salt|_pin|_pat)[\w.-]{0,40}(?=["']?\]?[ \t]*[:=>])|-----BEGIN|:\/\/(?=[^\s"<>]{0,300}(?:@|(?:token|secret|password|pwd|key|sig|signature)=))/gi;
/** What follows a name if its value is in quotes, in tags, or one word that ends the line. */
const literal =
  /^["']?\]?[ \t]*(?:=>|:=|[:=])[ \t]*(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[^\s"'(),;]+(?=[ \t]*(?:[\r\n]|$)))|^>[^<\n]*<\//;
/** How far a secret may reach before and after its sign. */
const [before, after] = [100, 16_384];
/** A name with more values than this is a column of data, and masking them all would slow every log. */
const mostPerName = 200;

/**
 * The secrets in a copied file that is too large to parse. Such a file is mostly data, so only what
 * follows a sign is read, and a value counts only if its name or its place says that it is secret.
 */
export function secretsInLargeFile(file: string, pieces: Iterable<Buffer>): Secret[] {
  const byName = new Map<string, string[][]>();
  const search = (text: string, from: number, to: number): void => {
    for (const { 0: found, index } of text.matchAll(sign)) {
      if (index < from || index >= to) continue;
      const name = nameBefore(text, index) + found;
      const kind = name.replace(/\d+/g, "");
      const sightings = byName.get(kind) ?? [];
      if (sightings.length > mostPerName) continue;
      const values = valuesAt(text.slice(index + found.length, index + after), name, file);
      // A slice would keep its whole piece in memory.
      if (values.length > 0) byName.set(kind, [...sightings, structuredClone(values)]);
    }
  };

  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let [text, from] = ["", 0];
  for (const piece of pieces) {
    decoder ??= new TextDecoder(likelyEncoding(piece));
    text += decoder.decode(piece, { stream: true });
    if (text.includes("\0")) break;
    const to = Math.max(from, text.length - after);
    search(text, from, to);
    from = Math.min(to, before);
    text = text.slice(to - from);
  }
  if (!text.includes("\0")) search(text, from, text.length);
  const few = [...byName.values()].filter(({ length }) => length <= mostPerName);
  return listOf(`the copied file ${file}`, few.flat(2), []);
}

function nameBefore(text: string, index: number): string {
  let start = index;
  while (start > index - before && /[\w.-]/.test(text.charAt(start - 1))) start--;
  return text.slice(start, index);
}

function valuesAt(rest: string, name: string, file: string): string[] {
  if (name.endsWith("-----BEGIN")) return privateKeyLines(`-----BEGIN${rest}`);
  if (name.endsWith("://")) return inUrls(`://${rest.split(/[\s"<>]/, 1)[0]}`);
  const variable = `_${asVariable(name)}`;
  const own = literal.exec(rest)?.[0];
  if (own === undefined || /^keys?$/i.test(name) || !isNamedAsSecret(variable, "")) return [];
  const mayBeWords = /pass|pwd|secret/i.test(name) && !codeOrProse.test(file);
  return settingsIn(`${own.startsWith(">") ? "<" : ""}${name}${own}`)
    .filter(([key]) => key === name)
    .map(([, value]) => value.trim())
    .filter((value) => !value.includes("-----BEGIN") && isPlainlySecret([variable, value]))
    .filter((value) => mayBeWords || looksRandom(value));
}
