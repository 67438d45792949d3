import path from "node:path";
import { PawlError } from "@pawl/errors";
import type { Item } from "./item.ts";
import { quotedAfter } from "./quoting.ts";

/** `${file}` is the shell's own. */
const placeholder = /(?<!\$)\{(files?|items?|line|dir|name|stem)\}/g;

export function hasPlaceholder(template: string): boolean {
  return template.search(placeholder) !== -1;
}

export function assertNamesItem(task: string): void {
  if (hasPlaceholder(task)) return;
  throw new PawlError(
    "usage",
    "--task has no placeholder, so every task would say the same.",
    "Put {file} or {item} in it, as in --task 'Convert {file} to TypeScript'.",
  );
}

/** With the first `most` values of each placeholder. */
export function fillText(template: string, items: readonly Item[], most = Infinity): string {
  return template.replace(placeholder, (_whole, key: string) => {
    const values = [...new Set(items.map((item) => valueOf(key, item)))];
    const more = values.length > most ? ` and ${values.length - most} more` : "";
    return values.slice(0, most).join(", ") + more;
  });
}

/** One command for each item. `{files}` and `{items}` stand for all of them, as a word each. */
export function fillCommands(template: string, items: readonly Item[]): string[] {
  const fill = (one: Item): string =>
    template.replace(placeholder, (_whole, key: string, at: number) => {
      const before = template.slice(0, at);
      const startsWord = /(?:^|[\s=(<>])["']*$/.test(before);
      const words = (isPlural(key) ? items : [one]).map((item, index) => {
        const value = valueOf(key, item);
        const isPath = item.isFile || key.startsWith("file");
        // No quoting keeps a program from taking `-x` for an option.
        return isPath && value.startsWith("-") && (startsWord || index > 0) ? `./${value}` : value;
      });
      return quotedAfter(before, words);
    });
  const isPerItem = [...template.matchAll(placeholder)].some(([, key = ""]) => !isPlural(key));
  return [...new Set((isPerItem ? items : items.slice(0, 1)).map(fill))];
}

function isPlural(key: string): boolean {
  return key === "files" || key === "items";
}

function valueOf(key: string, { name }: Item): string {
  if (key === "dir") return path.dirname(name);
  if (key === "name") return path.basename(name);
  return key === "stem" ? path.parse(name).name : name;
}
