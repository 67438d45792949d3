import { PawlError } from "@pawl/errors";

const plain = /^[\w./@%+,:-]+$/;

/** Backticks, here-documents, comments, `${…}`, `$'…'` and `eval` each have rules of their own. */
const ownRules = /`|<<|(?:^|\s)#|\$\{[^}]*$|\$'[^']*$|\beval\s|\\$/;
/** The script of an inner shell is read twice. */
const innerShell = /\b(?:ba|da|k|z)?sh\s+(?:-\S+\s+(?:\w+\s+)?)*-\w*c\s+(?=(.*))/gs;

/** The words as shell text that gives exactly them when it follows `before`, which may open a quote. */
export function quotedAfter(before: string, words: readonly string[]): string {
  const odd = words.find((word) => !plain.test(word));
  if (odd !== undefined && !isQuotable(before)) {
    throw new PawlError(
      "usage",
      `${JSON.stringify(odd)} cannot be quoted safely in a command after: ${before}`,
      `Pass it as a plain argument, as in \`sh -c 'cat "$1"' sh {file}\`, or use a script.`,
    );
  }
  const inSingle = (word: string): string => word.replaceAll("'", "'\\''");
  switch (scan(before).quote) {
    case "'":
      return words.map(inSingle).join("' '");
    case '"':
      return words.map((word) => word.replaceAll(/["$`\\]/g, "\\$&")).join('" "');
    default:
      return words.map((word) => (plain.test(word) ? word : `'${inSingle(word)}'`)).join(" ");
  }
}

function isQuotable(before: string): boolean {
  const scripts = [...before.matchAll(innerShell)].map(([, script = ""]) => script);
  return !ownRules.test(before) && scripts.every((script) => scan(script).endedWord);
}

/** The quote that is open at the text's end, and whether its first word is over by then. */
function scan(text: string): { quote: string | undefined; endedWord: boolean } {
  // A stack, since `$(…)` inside double quotes starts afresh.
  const open: string[] = [];
  let endedWord = false;
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    const inside = open.at(-1);
    if (inside === "'") {
      if (char === "'") open.pop();
    } else if (char === "\\") at++;
    else if (text.startsWith("$(", at)) open.push(text.charAt(++at));
    else if (inside === '"') {
      if (char === '"') open.pop();
    } else if (`'"(`.includes(char)) open.push(char);
    else if (char === ")") open.pop();
    else if (inside === undefined && /\s/.test(char)) endedWord = true;
  }
  return { quote: open.at(-1), endedWord };
}
