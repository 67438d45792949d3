import { PawlError } from "@pawl/host";
import { linesOf } from "./quote.ts";

/** The lines of a patch, or of its part about one file or folder. Git's own marks begin each of them. */
export function patchLines(patch: Buffer, files: readonly string[], wanted?: string): string[] {
  const text = patch.toString().replace(/[\u2028\u2029]/g, " ");
  if (wanted === undefined) return linesOf(text);
  const folder = `${wanted.replace(/\/$/, "")}/`;
  if (!files.some((file) => file === wanted || file.startsWith(folder)))
    throw new PawlError(
      "usage",
      `The change does not touch ${JSON.stringify(wanted)}.`,
      'get_diff with "namesOnly" lists the files that it does.',
    );
  const isWanted = (section: string): boolean => {
    const header = unquoted(section.slice(0, section.indexOf("\n")));
    return (
      header.endsWith(` b/${wanted}`) ||
      header.startsWith(`diff --git a/${wanted} b/`) ||
      [" a/", " b/"].some((side) => header.includes(side + folder))
    );
  };
  return linesOf(
    text
      .split(/(?<=\n)(?=diff --git )/)
      .filter(isWanted)
      .join(""),
  );
}

/** Git quotes an unusual name, and spells its bytes in octal. */
function unquoted(header: string): string {
  const bytes = Buffer.from(header)
    .toString("latin1")
    .replace(/\\([0-7]{3})|\\(["\\])|"/g, (_, octal?: string, escaped?: string) =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : (escaped ?? ""),
    );
  return Buffer.from(bytes, "latin1").toString();
}
