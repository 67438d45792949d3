import { readChecks } from "../commands/checks.ts";
import { PlanError } from "../error.ts";
import { MAX_COMMANDS } from "../limits.ts";
import type { Plan } from "../plan.ts";
import type { Warn } from "../reading.ts";
import { quote } from "../text.ts";
import { isYes } from "./done-mark.ts";
import { type Fields, isMap, plainKey } from "./fields.ts";
import { asProse, entriesAsProse } from "./prose.ts";

/** Maps beside the list in which tools keep their checks. The rest of them is no use to an agent. */
const SETTINGS_KEYS = ["metadata", "meta", "config", "settings", "defaults"];
const BOOKKEEPING =
  /^(?:[_$].*|(?:schema)?version|completion|(?:created|updated|generated)(?:at)?|last(?:updated|modified)|total.*|.*count)$/;

/** What the plan says about itself. */
export function readHeader(
  headers: readonly Fields[],
  isOwnFormat: boolean,
  warn: Warn,
): Pick<Plan, "branchName" | "context" | "verify"> {
  const first = (...keys: string[]): string =>
    headers.flatMap((header) => header.take(...keys) ?? []).map(({ value }) => asProse(value))[0] ??
    "";
  const name = first("name", "title", "project", "projectname", "product");
  const description = first("description", "projectdescription");
  const [branchName = null] = headers.flatMap((header) => header.text("branchname") ?? []);
  const checks = [...headers, ...headers.flatMap(settingsIn)].map((fields) =>
    readChecks(fields, isOwnFormat, (remark) => warn(`The plan's own checks: ${remark}`)),
  );
  const extra = entriesAsProse(
    headers
      .flatMap((header) => header.unread())
      .filter(({ key }) => !BOOKKEEPING.test(plainKey(key))),
  );
  const verify = [...new Set(checks.flatMap(({ commands }) => commands))];
  if (verify.length > MAX_COMMANDS) {
    throw new PlanError(
      `The plan has more than ${MAX_COMMANDS} commands for every task.`,
      "Put them in a script, and name that.",
    );
  }
  return {
    branchName,
    context: [name, description, extra, ...checks.map(({ prose }) => prose)]
      .filter((text) => text !== "")
      .join("\n\n"),
    verify,
  };
}

/** For a plan that has open tasks, and a flag such as `allFeaturesComplete` that says otherwise. */
export function warnOfClaimedCompletion(headers: readonly Fields[], warn: Warn): void {
  const entries = headers.flatMap(({ node }) => node.entries);
  const claim = [
    ...entries,
    ...entries.flatMap(({ key, value }) =>
      /^(?:completion|meta(?:data)?)$/i.test(key) && isMap(value) ? value.entries : [],
    ),
  ].find(({ key, value }) => /^all[a-z]*(?:completed?|done)$/.test(plainKey(key)) && isYes(value));
  if (claim !== undefined) {
    warn(`${quote(claim.key)} is true, but some tasks are open. The tasks' own marks count.`);
  }
}

function settingsIn(header: Fields): Fields[] {
  return SETTINGS_KEYS.flatMap((key) => {
    const value = header.takeIf([key], isMap)?.value;
    return value !== undefined && isMap(value) ? [header.inner(value)] : [];
  });
}
