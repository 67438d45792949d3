import type {
  IssueLinkSchema,
  IssueNoteSchema,
  IssueSchema,
  LabelEventSchema,
  LabelSchema,
  MemberSchema,
  ProjectSchema,
} from "@gitbeaker/core";
import { serve, type Call } from "../forges/loopback.ts";
import {
  Board,
  connection,
  only,
  pageSize,
  type Card,
  type Happening,
  type Some,
} from "./board.ts";
import { select } from "./select.ts";
import { byLabel, type TrackerWorld } from "./world.ts";

const token = "made-up-gitlab-narwhal";
const fullPath = "acme/web/shop";
const project = { id: 1, path_with_namespace: fullPath } satisfies Some<ProjectSchema>;
const label = { id: 7, name: "pawl" } satisfies Some<LabelSchema>;
const members = [
  { id: 1, username: "bot", access_level: 30 },
  { id: 2, username: "writer", access_level: 40 },
  { id: 3, username: "reader", access_level: 20 },
] satisfies Some<MemberSchema>[];

const issue = (card: Card) =>
  ({
    id: 100 + card.number,
    iid: card.number,
    title: card.title,
    description: card.body,
    state: card.isOpen ? "opened" : "closed",
    web_url: `https://gitlab.example/${fullPath}/-/issues/${card.number}`,
    created_at: card.createdAt,
    updated_at: card.updatedAt,
    labels: card.labelled ? [label.name] : [],
    user_notes_count: only(card, "comment").length,
    references: { full: `${fullPath}#${card.number}` },
  }) satisfies Some<IssueSchema>;

function note({ id, kind, by, at, text }: Happening): Some<IssueNoteSchema> {
  const body = {
    title: `<div>changed title from <code class="idiff">a</code> to <code class="idiff">b</code></div>`,
    body: text.includes("[x]")
      ? "marked the checklist item **a** as completed"
      : "changed the description",
    parent: `added #${text} as parent issue`,
    comment: text,
    label: "",
  }[kind];
  return { id, author: { username: by }, created_at: at, system: kind !== "comment", body };
}

/** GitLab as its documentation describes it. Nothing here has been compared with the real one. */
export async function gitlabWorld(): Promise<TrackerWorld> {
  const board = new Board();

  function workItem(card: Card) {
    const children = board.childrenOf(card).map(({ number, isOpen }) => ({
      iid: String(number),
      state: isOpen ? "OPEN" : "CLOSED",
      namespace: { fullPath },
    }));
    const hierarchy = { __typename: "WorkItemWidgetHierarchy", children: connection(children) };
    return {
      iid: String(card.number),
      widgets: [{ __typename: "WorkItemWidgetLabels" }, hierarchy],
    };
  }
  const workItems = ({ iids }: { iids: string[] }) => ({
    nodes: iids.map(board.card).map(workItem),
  });

  function route({ method, url, body }: Call): object {
    const query = url.searchParams;
    const path = url.pathname.replace(/^\/api\/v4\/(projects\/(1|acme%2Fweb%2Fshop)\b)?/, "");
    const [id = "", noteId = ""] = path.match(/\d+/g) ?? [];
    const card = board.card(id);
    switch (`${method} ${path.replace(/\d+/g, "N")}`) {
      case "GET user":
        return members[0]!;
      case "GET users":
        return members.filter(({ username }) => username === query.get("username"));
      case "GET ":
        return project;
      case "GET /members/all/N":
        return members[Number(id) - 1]!;
      case "GET /labels":
        return [label];
      case "GET /issues":
        return board.cards
          .map(issue)
          .filter(({ state }) => state === query.get("state"))
          .filter(({ labels }) => query.getAll("labels").every((name) => labels.includes(name)))
          .filter(({ iid }) => !query.has("iids[]") || query.getAll("iids[]").includes(`${iid}`));
      case "GET /issues/N/links":
        return card.blockers.map(
          (it) => ({ ...issue(it), link_type: "is_blocked_by" }) satisfies Some<IssueLinkSchema>,
        );
      case "GET /issues/N/resource_label_events":
        return only(card, "label").map((it): Some<LabelEventSchema> => ({
          id: it.id,
          action: "add",
          label,
          user: { username: it.by },
          created_at: it.at,
        }));
      case "GET /issues/N/notes": {
        const notes = only(card, "title", "body", "parent", "comment").map(note);
        return query.get("sort") === "asc" ? notes : notes.reverse();
      }
      case "POST /issues/N/notes":
        return note(board.record(id, "comment", "bot", JSON.parse(body).body));
      case "PUT /issues/N/notes/N":
        return note(board.rewrite(noteId, JSON.parse(body).body));
      default:
        throw new Error(`The fake has no ${method} ${url.pathname}.`);
    }
  }

  return {
    people: board,
    tokenName: "GITLAB_TOKEN",
    token,
    query: byLabel,
    reach: (url) => ({ kind: "gitlab", remote: `${url}/${fullPath}.git` }),
    url: await serve((call) => {
      if (call.headers.authorization !== `Bearer ${token}`)
        return Response.json({ message: "401 Unauthorized" }, { status: 401 });
      if (call.url.pathname === "/api/graphql")
        return select({ project: { workItems } }, call.body);
      const found = route(call);
      if (!Array.isArray(found)) return Response.json(found);
      const next = new URL(call.url);
      const page = Number(next.searchParams.get("page") ?? 1);
      next.searchParams.set("page", String(page + 1));
      const headers =
        found.length > page * pageSize ? { link: `<${next.href}>; rel="next"` } : undefined;
      return Response.json(found.slice((page - 1) * pageSize, page * pageSize), { headers });
    }),
  };
}
