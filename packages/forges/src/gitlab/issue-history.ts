import type { LabelEventSchema } from "@gitbeaker/core";
import type { ForgePlace } from "../tracker/forge-place.ts";
import type { Choice, History } from "../tracker/source.ts";
import { commentOf, type Note } from "./notes.ts";
import { notesAt } from "./talk.ts";

/** An edit that also ticks a box leaves only the note about the box, whatever else it changes. */
const edited =
  /^(<[^>]*>\s*)*(changed (the )?(title|description)|marked the (task|checklist item))/;
const attached = /^added \S+ as parent /;

/** `path` is the issue's. */
export async function historyOf(
  place: ForgePlace,
  path: string,
  labelIds: number[],
): Promise<History> {
  const { api } = place.connection;
  const events = await api.list<LabelEventSchema>(`${path}/resource_label_events`);
  const notes = await notesAt(api, path);
  const actOf = async (
    { id, created_at }: { id: number; created_at: string },
    user: { username: string } | null,
  ): Promise<Choice> => ({
    id: String(id),
    at: Date.parse(created_at),
    byTeam: await place.canWrite(user?.username),
  });
  const said = (words: RegExp): Note[] => notes.filter((it) => it.system && words.test(it.body));

  const label = events
    .sort((one, other) => one.id - other.id)
    .findLast((it) => it.action === "add" && labelIds.includes(it.label?.id));
  const parent = said(attached).at(-1);
  return {
    labelled: label ? await actOf(label, label.user) : null,
    attached: parent ? await actOf(parent, parent.author) : null,
    edits: await Promise.all(said(edited).map((note) => actOf(note, note.author))),
    comments: await place.comments(notes.filter((note) => !note.system).map(commentOf)),
  };
}
