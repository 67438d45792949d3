import type {
  CommitStatusSchema,
  ExpandedMergeRequestSchema,
  MemberSchema,
  MergeRequestNoteSchema,
  ProjectSchema,
} from "@gitbeaker/core";
import type { Call } from "./loopback.ts";

/** Some of the fields that GitLab's client declares, at any depth. */
type Some<Shape> = { [Key in keyof Shape]?: Some<Shape[Key]> };
type Request = Some<ExpandedMergeRequestSchema> & { iid: number };

export const token = "made-up-gitlab-narwhal";
const members = [
  { id: 1, username: "bot", access_level: 30 },
  { id: 2, username: "writer", access_level: 40 },
  { id: 3, username: "reader", access_level: 20 },
] satisfies Some<MemberSchema>[];

/** GitLab as its documentation describes it. Nothing here has been compared with the real one. */
export class FakeGitLab {
  readonly projects: Some<ProjectSchema>[] = [];
  /** By `project:branch`. */
  readonly heads = new Map<string, string>();
  readonly requests: Request[] = [];
  readonly notes: Some<MergeRequestNoteSchema>[] = [];
  readonly statuses: Some<CommitStatusSchema>[] = [];
  readonly traces = new Map<number, string>();
  #now = Date.parse("2026-01-01");

  addProject(name: string, parent?: Some<ProjectSchema>) {
    this.projects.push({
      id: this.projects.length + 1,
      path_with_namespace: name,
      web_url: `https://gitlab.example/${name}`,
      default_branch: "main",
      permissions: { project_access: { access_level: 30 } },
      forked_from_project: parent,
    });
    return name;
  }

  /** Notes of one review are a second apart, and others a minute. */
  addNote(iid: number, username: string, body: string, more = {}, afterMs = 60_000) {
    const created_at = new Date((this.#now += afterMs)).toISOString();
    const id = this.notes.length + 1;
    const note = { id, noteable_iid: iid, author: { username }, body, created_at, system: false };
    this.notes.push({ ...note, ...more });
    return note;
  }

  answer(call: Call): Response {
    if (call.headers.authorization !== `Bearer ${token}`) return refuse(401, "401 Unauthorized");
    const found = this.#route(call) ?? refuse(404, "404 Not Found");
    if (found instanceof Response) return found;
    if (!Array.isArray(found)) return Response.json(found);
    const query = call.url.searchParams;
    const [page, size] = [Number(query.get("page") ?? 1), Number(query.get("per_page") ?? 20)];
    const headers = { "x-next-page": found.length > page * size ? String(page + 1) : "" };
    return Response.json(found.slice((page - 1) * size, page * size), { headers });
  }

  #route({ method, url, body }: Call): object | undefined {
    const query = Object.fromEntries(url.searchParams);
    const [root, name, ...rest] = url.pathname.split("/").slice(3).map(decodeURIComponent);
    if (root === "user") return members[0];
    if (root === "users") return members.filter(({ username }) => username === query.username);
    if (root === "groups") return name === "acme/core" ? members : undefined;
    const project = this.projects.find((it) => [`${it.id}`, it.path_with_namespace].includes(name));
    if (root !== "projects" || !project) return undefined;

    const sent = JSON.parse(body || "{}");
    const ids = rest.filter((part) => /^[\da-f]+$/.test(part));
    const [id, noteId] = ids.map(Number);
    const request = this.requests[id! - 1];
    const shape = rest.map((part) => (ids.includes(part) ? ":id" : part)).join("/");
    switch (`${method} ${shape}`) {
      case "GET ":
        return project;
      case "GET members/all/:id":
        return members.find((member) => member.id === id);
      case "GET repository/commits/:id/statuses":
        return project.id === 1 ? this.statuses.filter(({ sha }) => sha === ids[0]) : [];
      case "GET jobs/:id/trace":
        return new Response(this.traces.get(id!));
      case "GET merge_requests":
        return this.requests.filter(
          (it) => it.target_project_id === project.id && it.source_branch === query.source_branch,
        );
      case "POST merge_requests":
        return this.#open(project.id!, sent);
      case "GET merge_requests/:id":
        return request;
      case "PUT merge_requests/:id":
        return request && edit(request, sent);
      case "PUT merge_requests/:id/merge":
        if (sent.sha !== request?.sha) return refuse(409, "SHA does not match HEAD");
        return Object.assign(request!, { merge_when_pipeline_succeeds: sent.auto_merge });
      case "POST merge_requests/:id/cancel_merge_when_pipeline_succeeds":
        request!.merge_when_pipeline_succeeds = false;
        return { status: "success" };
      case "GET merge_requests/:id/notes": {
        const notes = this.notes.filter((note) => note.noteable_iid === id);
        return query.sort === "asc" ? notes : notes.reverse();
      }
      case "POST merge_requests/:id/notes":
        return this.addNote(id!, "bot", sent.body);
      case "PUT merge_requests/:id/notes/:id":
        return Object.assign(this.notes[noteId! - 1]!, { body: sent.body });
      default:
        throw new Error(`The fake has no ${method} ${url.pathname}.`);
    }
  }

  #open(project: number, sent: Some<ExpandedMergeRequestSchema>) {
    const { source_branch: branch } = sent;
    const isSame = (it: Request) => it.source_project_id === project && it.source_branch === branch;
    if (this.requests.some((it) => isSame(it) && it.state === "opened"))
      return refuse(409, ["Another open merge request already exists for this source branch"]);
    const iid = this.requests.length + 1;
    this.requests.push({
      ...sent,
      id: 100 + iid,
      iid,
      web_url: `https://gitlab.example/-/merge_requests/${iid}`,
      state: "opened",
      author: { username: "bot" },
      source_project_id: project,
      sha: this.heads.get(`${project}:${branch}`),
      merge_status: "can_be_merged",
      labels: [],
      reviewers: [],
    });
    return edit(this.requests.at(-1)!, {});
  }
}

function edit(
  request: Request,
  sent: { title?: string; description?: string; add_labels?: string; reviewer_ids?: number[] },
) {
  const { add_labels: labels, reviewer_ids: reviewers, ...text } = sent;
  Object.assign(request, text);
  request.draft = request.title?.startsWith("Draft:");
  if (labels)
    request.labels = [...new Set([...(request.labels as string[]), ...labels.split(",")])];
  if (reviewers) request.reviewers = members.filter(({ id }) => reviewers.includes(id));
  return request;
}

function refuse(status: number, message: unknown) {
  return Response.json({ message }, { status });
}
