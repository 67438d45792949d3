import type { Document } from "../document.ts";
import { fieldLinesIn } from "../field-lines.ts";
import { bodyOf } from "../lines.ts";
import { statusIn } from "../status.ts";

const CODE_LINE =
  /^\s*(?:[\w.$"-]+\s*[:+]?=\s*\S|\[\[?[\w.-]+\]\]?$|#!|(?:import|def|from|echo|export|return) )|[;{}]$|\w\(.*\):?$/;

/** The line on which the file's front matter or opening says that all of it is done. */
export function finishedOn({ text, root }: Document): number | null {
  const front = text.slice(0, bodyOf(text).from).split(/\r\n?|\n/);
  const stated = front.flatMap((content, line) => {
    const value = /^status: *["']?(.*)/i.exec(content)?.[1];
    return value === undefined ? [] : { value, line };
  });
  const [title] = root.subsections;
  const isTitle = title?.heading?.level === 1 && root.subsections.length === 1;
  const opening = [...root.blocks, ...(isTitle ? title.blocks : [])]
    .filter(({ box }) => box === null)
    .map((block) => ({ ...block, text: block.text.replace(/^> ?/gm, "") }));
  const fields = fieldLinesIn(opening).filter(({ name }) => name === "status");
  return [...stated, ...fields].find(({ value }) => statusIn(value).state === "done")?.line ?? null;
}

/** In a script or a file of settings, comments look like headings. */
export function isCode({ blocks }: Document): boolean {
  if (blocks.some(({ kind, box }) => kind === "fence" || box !== null)) return false;
  const lines = blocks
    .filter(({ kind }) => kind === "paragraph")
    .flatMap(({ text }) => text.split("\n"));
  const code = lines.filter((line) => CODE_LINE.test(line.slice(0, 200)));
  return code.length * 2 > lines.length + blocks.filter(({ kind }) => kind === "item").length;
}
