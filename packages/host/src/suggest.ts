import { closest, distance } from "fastest-levenshtein";

/** The cure for an unknown task. Generated ids end in a hash, which people leave out. */
export function suggestTask(id: string, known: string[]): string {
  const typed = fold(id);
  const begun = typed === "" ? [] : known.filter((each) => fold(each).startsWith(typed));
  const same = begun.filter((each) => fold(each) === typed);
  const meant =
    [same, begun].find(({ length }) => length > 0) ?? [nearest(typed, known) ?? []].flat();
  const names = meant.slice(0, 3).map((each) => JSON.stringify(each));
  const question = names.length > 0 ? `Did you mean ${names.join(" or ")}? ` : "";
  return `${question}\`pawl status\` lists the tasks.`;
}

export function nearest(typed: string, known: string[]): string | undefined {
  if (known.length === 0) return undefined;
  const best = closest(typed, known.map(fold));
  const isNear = distance(typed, best) <= Math.max(2, Math.floor(best.length / 3));
  return isNear ? known.find((name) => fold(name) === best) : undefined;
}

export function fold(key: string): string {
  return key.toLowerCase().replaceAll(/[-_\s]/g, "");
}
