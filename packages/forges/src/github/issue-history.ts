import type { Page } from "../http/cursor.ts";
import type { ForgePlace } from "../tracker/forge-place.ts";
import type { Act, Choice, History, Listed } from "../tracker/source.ts";
import { type IssueList, type IssueReader, pageOf } from "./issue-reader.ts";

type Actor = { __typename: string; login: string } | null;
type Event = {
  __typename: string;
  id: string;
  createdAt: string;
  actor: Actor;
  label?: { id: string };
};
type Version = { editedAt: string; editor: Actor };
type Comment = { fullDatabaseId: string; createdAt: string; body: string; author: Actor };
type Lists = {
  timelineItems: Page<Event>;
  userContentEdits: Page<Version>;
  comments: Page<Comment>;
};

const who = "{ __typename login }";
const event = `id createdAt actor ${who}`;
const versions = { name: "userContentEdits", fields: `editedAt editor ${who}` };
const comments = { name: "comments", fields: `fullDatabaseId createdAt body author ${who}` };
/** From so many on, GitHub forgets the oldest edits. */
const mostVersions = 100;

function timeline(hasParents: boolean): IssueList {
  return {
    name: "timelineItems",
    filter: `itemTypes: [LABELED_EVENT RENAMED_TITLE_EVENT ${hasParents ? "PARENT_ISSUE_ADDED_EVENT" : ""}]`,
    fields: `__typename ... on LabeledEvent { ${event} label { id } } ... on RenamedTitleEvent { ${event} }
      ${hasParents ? `... on ParentIssueAddedEvent { ${event} }` : ""}`,
  };
}

export async function historyOf(
  place: ForgePlace,
  reader: IssueReader,
  issue: Listed & { labelId: string },
): Promise<History> {
  const number = Number(issue.id);
  const items = timeline(reader.relations.includes("subIssues"));
  const pages = [items, versions, comments].map((list) => pageOf(list)).join(" ");
  const first = (await reader.ask<{ issue: Lists }>(() => `issue(number: ${number}) { ${pages} }`))
    .issue;
  const events = await reader.list(number, items, first.timelineItems);

  const actOf = async (time: string, actor: Actor): Promise<Act> => ({
    at: Date.parse(time),
    byTeam: await place.canWrite(loginOf(actor)),
  });
  const last = async (isIt: (event: Event) => boolean): Promise<Choice | null> => {
    const found = events.findLast(isIt);
    return found ? { id: found.id, ...(await actOf(found.createdAt, found.actor)) } : null;
  };

  const edits: Act[] = [];
  for (const { editedAt, editor } of await reader.list(number, versions, first.userContentEdits))
    edits.push(await actOf(editedAt, editor));
  const mayLackSome = edits.length >= mostVersions;
  edits.sort((one, other) => one.at - other.at);
  // The first version is the issue as it was opened.
  if (edits[0]?.at === issue.createdAt) edits.shift();
  if (mayLackSome && edits[0]) edits[0].byTeam = false;
  for (const { __typename, createdAt, actor } of events)
    if (__typename === "RenamedTitleEvent") edits.push(await actOf(createdAt, actor));

  return {
    labelled: await last(({ label }) => label?.id === issue.labelId),
    attached: await last(({ __typename }) => __typename === "ParentIssueAddedEvent"),
    edits,
    comments: await place.comments(
      (await reader.list(number, comments, first.comments)).map((comment) => ({
        id: Number(comment.fullDatabaseId),
        author: loginOf(comment.author),
        at: Date.parse(comment.createdAt),
        text: comment.body,
      })),
    ),
  };
}

/** GraphQL drops an app's suffix, and a placeholder from an import has any name, so either could pass for a user. */
function loginOf(actor: Actor): string {
  if (actor?.__typename === "Bot") return `${actor.login}[bot]`;
  return actor === null || actor.__typename === "Mannequin" ? "" : actor.login;
}
