import type { LinearDocument as Linear } from "@linear/sdk";
import type { Act, Choice, History, Listed } from "../tracker/source.ts";
import type { Ask } from "./connection.ts";
import { isMember, listOf, type Person, person } from "./wire.ts";

export interface Item extends Listed {
  /** The labels that the query names. */
  labelIds: string[];
  /** Whether a member opened it, through no integration. */
  isMembers: boolean;
}

type Entry = Pick<
  Linear.IssueHistory,
  "id" | "addedLabelIds" | "toParentId" | "toTitle" | "updatedDescription"
> & {
  createdAt: string;
  updatedAt: string;
  actor: Person | null;
  botActor: object | null;
  descriptionUpdatedBy: Person[] | null;
};

const history = {
  name: "history",
  fields: `id createdAt updatedAt addedLabelIds toParentId toTitle updatedDescription
    actor ${person} botActor { type } descriptionUpdatedBy ${person}`,
};

export async function historyOf(ask: Ask, issue: Item): Promise<Omit<History, "comments">> {
  const entries = await listOf<Entry>(ask, issue.id, history);
  entries.sort((one, other) => Date.parse(one.createdAt) - Date.parse(other.createdAt));
  const last = (isIt: (entry: Entry) => unknown): Choice => {
    const entry = entries.findLast(isIt);
    // What an issue is opened with leaves no entry.
    if (!entry) return { id: "opened", at: issue.createdAt, byTeam: issue.isMembers };
    const byTeam = isMember(entry.actor, entry.botActor);
    return { id: entry.id, at: Date.parse(entry.createdAt), byTeam };
  };
  return {
    labelled: last(({ addedLabelIds }) => addedLabelIds?.some((id) => issue.labelIds.includes(id))),
    attached: last(({ toParentId }) => toParentId),
    edits: entries.filter((entry) => entry.toTitle || entry.updatedDescription).map(editOf),
  };
}

/** One entry may hold several people's edits, up to its update time. */
function editOf({ updatedAt, actor, botActor, descriptionUpdatedBy }: Entry): Act {
  const editors = [...(actor ? [actor] : []), ...(descriptionUpdatedBy ?? [])];
  const byTeam = editors.length > 0 && editors.every((editor) => isMember(editor, botActor));
  return { at: Date.parse(updatedAt), byTeam };
}
