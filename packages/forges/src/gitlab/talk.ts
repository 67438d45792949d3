import type { Project, Talk } from "../port/service.ts";
import { commentOf, sortNotes, type Note } from "./notes.ts";
import { projectPath } from "./wire.ts";

export function talk({ api, target }: Project): Talk {
  const path = (number: number): string =>
    `${projectPath(target.id)}/merge_requests/${number}/notes`;
  const notes = (number: number): Promise<Note[]> =>
    api.list(path(number), { order_by: "created_at", sort: "asc" });
  return {
    comments: async (number) => (await notes(number)).filter((note) => !note.system).map(commentOf),
    everything: async (number) => sortNotes(await notes(number)),
    post: async (number, body) => commentOf(await api.write("POST", path(number), { body })),
    edit: (number, id, body) => api.write("PUT", `${path(number)}/${id}`, { body }),
  };
}
