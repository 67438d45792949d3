import { closest, distance } from "fastest-levenshtein";
import { agentSchema, priceSchema, rolesSchema } from "./agent-keys.ts";
import { envSchema, sandboxAllowSchema } from "./safety-keys.ts";
import { configSchema, copySchema, rungSchema, setupStepSchema } from "./schema.ts";
import { forgeSchema, hostSchema, webhookSchema } from "./service-keys.ts";

/** The cure for an unknown key, in the object at that path. */
export function suggestKey(key: string, [section, entry]: (string | number)[]): string {
  const schema = section === "roles" && entry === undefined ? rolesSchema : SECTIONS.get(section);
  const known = Object.keys((schema ?? configSchema).shape);
  const typed = fold(key);
  const meant = known.find((name) => name === OTHER_WORDS.get(typed)) ?? nearest(typed, known);
  if (meant) return `Did you mean "${meant}"?`;
  return `Remove it. The keys here are ${known.filter((name) => name !== "$schema").join(", ")}.`;
}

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

const SECTIONS = new Map<unknown, { shape: object }>([
  ["ladder", rungSchema],
  ["setup", setupStepSchema],
  ["copy", copySchema],
  ["roles", agentSchema],
  ["fallback", agentSchema],
  ["review", agentSchema],
  ["judge", agentSchema],
  ["prices", priceSchema],
  ["host", hostSchema],
  ["forge", forgeSchema],
  ["webhooks", webhookSchema],
  ["env", envSchema],
  ["sandboxAllow", sandboxAllowSchema],
]);

/** Words that are natural to write and nowhere near the key in spelling. */
const OTHER_WORDS = new Map([
  ["verify", "ladder"],
  ["checks", "ladder"],
  ["command", "run"],
  ["cmd", "run"],
  ["iterations", "maxIterations"],
  ["maxattempts", "attempts"],
  ["retries", "attempts"],
  ["timeout", "timeBox"],
]);

function nearest(typed: string, known: string[]): string | undefined {
  if (known.length === 0) return undefined;
  const best = closest(typed, known.map(fold));
  const isNear = distance(typed, best) <= Math.max(2, Math.floor(best.length / 3));
  return isNear ? known.find((name) => fold(name) === best) : undefined;
}

function fold(key: string): string {
  return key.toLowerCase().replaceAll(/[-_\s]/g, "");
}
