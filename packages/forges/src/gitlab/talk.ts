import type { Api } from "../http/api.ts";
import type { Project, Talk } from "../port/service.ts";
import { commentOf, sortNotes, type Note } from "./notes.ts";
import { projectPath } from "./wire.ts";

export function talk({ api, target }: Project): Talk {
  const requests = `${projectPath(target.id)}/merge_requests`;
  return {
    ...commentsAt(api, requests),
    everything: async (number) => sortNotes(await notesAt(api, `${requests}/${number}`)),
  };
}

/** `list` is the path of a project's issues or of its merge requests, which keep their notes alike. */
export function commentsAt(api: Api, list: string): Omit<Talk, "everything"> {
  return {
    comments: async (number) =>
      (await notesAt(api, `${list}/${number}`)).filter((note) => !note.system).map(commentOf),
    post: async (number, body) =>
      commentOf(await api.write("POST", `${list}/${number}/notes`, { body })),
    edit: (number, id, body) => api.write("PUT", `${list}/${number}/notes/${id}`, { body }),
  };
}

export function notesAt(api: Api, path: string): Promise<Note[]> {
  return api.list(`${path}/notes`, { order_by: "created_at", sort: "asc" });
}
