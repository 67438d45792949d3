/** Stands for whatever differs between two tasks that fail in the same way. */
const gap = "…";

const quoted = /(?<![\p{L}\d])(?:'(?!any' type).*?'|".*?"|`.*?[`']|‘.*?’|“.*?”)(?![\p{L}\d])/gu;
const token = /[\p{L}\d_@~$./\\-]*[\p{L}\d_/]/gu;
/** A path, a number, a hash or an identifier. */
const particular = /[\d/\\]|\.\p{L}|^[a-z]+[A-Z]|[a-z]_|_[a-z]/u;
export const errorCode = /^[A-Z]{1,4}\d{3,5}$/;
/** Where a runtime names an identifier without quotes. */
const subject = /\S+(?= is not (?:defined|iterable|a function|a constructor))|(?<=^undefined: ).+/g;
const unit = /… ?(?:[mnµ]?s|(?:milli)?seconds?|secs?|min(?:ute)?s?|hours?|[kMG]i?B|bytes?)\b/g;
const list = /…(?:(?:[\s,:]|\band\b)*…)+(?: more\b)?/g;
const singulars = new Map(Object.entries({ are: "is", have: "has", were: "was", do: "does" }));

/** A line without its file names, numbers, hashes, durations and identifiers. */
export function withoutParticulars(line: string, { keepsQuotes = false } = {}): string {
  return (keepsQuotes ? line : line.replace(quoted, gap))
    .replace(subject, gap)
    .replace(token, (word) => (particular.test(word) && !errorCode.test(word) ? gap : word))
    .replace(unit, gap)
    .replace(list, gap);
}

/** Only whole words go, in any case. A path or a longer identifier is left to `withoutParticulars`. */
export function withoutNames(line: string, names: readonly string[]): string {
  const lower = line.toLowerCase();
  let rest = line;
  // A pattern for each name would take longer to compile than all the rest.
  for (const name of names.map((one) => one.toLowerCase())) {
    if (name === "" || !lower.includes(name)) continue;
    const find = (from: number): number => rest.toLowerCase().indexOf(name, from);
    for (let at = find(0); at !== -1; at = find(at + 1)) {
      const [before, after] = [rest.slice(0, at), rest.slice(at + name.length)];
      if (!/[\w./-]/.test(before.slice(-1)) && !/^(?:[\w/-]|\.\w)/.test(after))
        rest = before + gap + after;
    }
  }
  return rest;
}

/** What is compared of such a line: its words, whether it speaks of one thing or of several. */
export function wordsOf(line: string): string {
  const words = line.toLowerCase().match(/[\p{L}\d]+|!/gu) ?? [];
  return words.map((word) => (singulars.get(word) ?? word).replace(/(?<=..)s$/, "")).join(" ");
}
