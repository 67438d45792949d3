import { fold, nearest } from "../suggest.ts";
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
