import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import { decodeText, isBinary } from "@pawl/process/text";
import { glob } from "tinyglobby";

export interface Spec {
  text: string;
  /** The absolute paths that it was read from. */
  files: string[];
}

/** "Fix README.md" is a sentence, and "docs/my spec.md" is not. */
const looksLikePath = /^[\w./~-]+$|^(?:\S+|\S*\/.*)\.(?:md|txt|rst|json|ya?ml|html|pdf|docx)$/i;
const largestSpec = 200_000;

/** The operand of `pawl plan`: a file, a folder of them, or else the spec itself. */
export async function readSpec(cwd: string, operand: string): Promise<Spec> {
  const place = path.resolve(cwd, operand);
  const stats = operand.trim() === "" ? null : await stat(place).catch(() => null);
  if (stats === null) {
    if (looksLikePath.test(operand)) throw refusal(`There is no file or folder ${operand}.`);
    return { text: checkedSpec(operand), files: [] };
  }

  const files = stats.isDirectory()
    ? await glob("**", { cwd: place, absolute: true, ignore: ["**/node_modules/**"] })
    : [place];
  const parts: string[] = [];
  let length = 0;
  for (const file of files.sort()) {
    const text = await textOf(file);
    if (text.trim() === "") continue;
    parts.push(`<file path=${JSON.stringify(path.relative(cwd, file))}>\n${text.trim()}\n</file>`);
    if ((length += text.length) > largestSpec) break;
  }
  return { text: checkedSpec(parts.join("\n\n")), files };
}

export function checkedSpec(text: string): string {
  if (text.trim() === "") throw refusal("The spec holds no text.");
  if (text.length <= largestSpec) return text;
  throw new PawlError(
    "usage",
    `The spec is over ${largestSpec.toLocaleString("en")} characters long.`,
    "Plan it in parts, each with an --out of its own.",
  );
}

/** Empty for a picture or the like. */
async function textOf(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw refusal(`Cannot read ${file} (${error.code}).`);
  });
  return isBinary(bytes, file) ? "" : decodeText(bytes, file);
}

function refusal(cause: string): PawlError {
  return new PawlError("usage", cause, "Give a text file, a folder of them, or a quoted sentence.");
}
