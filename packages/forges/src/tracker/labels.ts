import { ForgeError } from "@pawl/engine/ports";
import { oneLine } from "@pawl/process/text";
import { sameName } from "../port/names.ts";

const mostShown = 20;

/** Those of that name, in any letter case if none is spelt just so. `place` is whose labels they are. */
export function labelsNamed<Label extends { name: string }>(
  all: readonly Label[],
  name: string,
  place: string,
): [Label, ...Label[]] {
  const exact = all.filter((label) => label.name === name);
  const [first, ...rest] = exact.length > 0 ? exact : all.filter((it) => sameName(it.name, name));
  if (first === undefined) throw unknownLabel(all, name, place);
  return [first, ...rest];
}

export function unknownLabel(
  all: readonly { name: string }[],
  name: string,
  place: string,
): ForgeError {
  const names = [...new Set(all.map((label) => `"${oneLine(label.name, 60)}"`))];
  const shown =
    names.slice(0, mostShown).join(", ") + (names.length > mostShown ? " and more" : "");
  const note = name.includes(",") ? " A query is one label, and not a list." : "";
  return new ForgeError(
    "refused",
    `${place} has no label "${oneLine(name, 200)}".${note}`,
    names.length > 0 ? `Create it, or name one that it has: ${shown}.` : "Create it there.",
  );
}
