import { PawlError } from "@pawl/host";

/** About 2,000 tokens. */
const pageSize = 8000;
const longestLine = 2000;

/** One page of the lines, which says how to get the next. */
export function pageOf(lines: readonly string[], wanted = 1): string[] {
  const pages: string[][] = [[]];
  let size = 0;
  for (const line of lines.flatMap(wrapped)) {
    size += line.length + 1;
    if (size > pageSize) {
      pages.push([]);
      size = line.length + 1;
    }
    pages.at(-1)?.push(line);
  }
  const page = pages[wanted - 1];
  if (page === undefined)
    throw new PawlError(
      "usage",
      `There is no page ${wanted}.`,
      `The last page is ${pages.length}.`,
    );
  if (pages.length === 1) return page;
  const more = wanted < pages.length ? ` For more, call again with "page": ${wanted + 1}.` : "";
  return [...page, `Page ${wanted} of ${pages.length}.${more}`];
}

const part = new RegExp(`[^]{1,${longestLine}}`, "gu");

/** The rest of a long line is marked, so that it cannot pass for a line of its own. */
function wrapped(line: string): string[] {
  if (line.length <= longestLine) return [line];
  return (line.match(part) ?? []).map((text, index) => (index === 0 ? text : `↪${text}`));
}
