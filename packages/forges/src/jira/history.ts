import type { Version3Models as Jira } from "jira.js";
import type { Choice, History, Listed } from "../tracker/source.ts";
import type { Site } from "./site.ts";

export interface Item extends Listed {
  creator?: Jira.UserDetails;
  /** Those of its labels that the query names. */
  labels: string[];
}

const textFields = ["summary", "description"];
const parentFields = ["issueparentassociation", "parent", "epic link"];

export async function historyOf(site: Site, issue: Item): Promise<Omit<History, "comments">> {
  const log = await site.list<Jira.Changelog>(`issue/${issue.id}/changelog`, "values");
  const acts = (isIt: (change: Jira.ChangeDetails) => boolean): Promise<Choice[]> =>
    Promise.all(
      log
        .filter(({ items = [] }) => items.some(isIt))
        .map(async ({ id = "", created = "", author }) => ({
          id,
          at: Date.parse(created),
          byTeam: await site.isTeam(author, issue.id),
        })),
    );
  // What an issue is opened with leaves no entry.
  const byTeam = await site.isTeam(issue.creator, issue.id);
  const opened = { id: "opened", at: issue.createdAt, byTeam };

  // Where the query goes by something else, any label that the team adds is its approval.
  const labellings =
    issue.labels.length > 0
      ? await acts((change) => addedLabels(change).some((it) => issue.labels.includes(it)))
      : (await acts((change) => addedLabels(change).length > 0)).filter((it) => it.byTeam);
  const attachings = await acts((change) => isOf(change, parentFields) && Boolean(change.to));
  return {
    labelled: labellings.at(-1) ?? opened,
    attached: attachings.at(-1) ?? opened,
    edits: await acts((change) => isOf(change, textFields)),
  };
}

function isOf({ field, fieldId }: Jira.ChangeDetails, names: string[]): boolean {
  return [field, fieldId].some((name) => names.includes(name?.toLowerCase() ?? ""));
}

function addedLabels(change: Jira.ChangeDetails): string[] {
  if (!isOf(change, ["labels"])) return [];
  // Where Jira leaves `toString` out, it is every object's method.
  const [before = [], after = []] = [change.fromString, change.toString].map((labels) =>
    typeof labels === "string" ? labels.split(" ") : [],
  );
  return after.filter((label) => label !== "" && !before.includes(label));
}
