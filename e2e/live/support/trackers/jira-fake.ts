import type { Version3Models as Jira, Version3Parameters as Given } from "jira.js";
import { serve, type Call } from "../forges/loopback.ts";
import { Board, only, pageSize, type Card, type Happening, type Some } from "./board.ts";
import type { Role, TrackerWorld } from "./world.ts";

const [email, token] = ["bot@example.invalid", "made-up-jira-narwhal"];
const blocks: Jira.IssueLinkType = { name: "Blocks", inward: "is blocked by", outward: "blocks" };

/** The reader is a customer with an ordinary account, which is the hard case. */
const user = (role: Role): Jira.UserDetails => ({
  accountId: `id:${role}`,
  displayName: role,
  accountType: "atlassian",
});

const documentOf = (text: string): Jira.Document => ({
  type: "doc",
  version: 1,
  content: text
    .split("\n\n")
    .map((part) => ({ type: "paragraph", content: [{ type: "text", text: part }] })),
});

const textOf = ({ content = [] }: Jira.Document) =>
  content.map((part) => part.content!.map(({ text = "\n" }) => text).join("")).join("\n\n");

const comment = ({ id, at, by, text }: Happening): Jira.Comment => ({
  id: String(id),
  author: user(by),
  created: at,
  body: documentOf(text),
});

function change({ id, kind, at, by, text }: Happening): Jira.Changelog {
  const field = {
    label: "labels",
    title: "summary",
    body: "description",
    parent: "IssueParentAssociation",
    comment: "",
  }[kind];
  const item = { field, fromString: "", to: text, toString: kind === "label" ? "pawl" : text };
  return { id: String(id), author: user(by), created: at, items: [item] };
}

/** Jira Cloud as jira.js declares it. Nothing here has been compared with the real one. */
export async function jiraWorld(): Promise<TrackerWorld> {
  const board = new Board("SHOP-");
  const linked = (card: Card) => ({
    id: String(1000 + card.number),
    key: board.idOf(card),
    fields: { status: { statusCategory: { key: card.isOpen ? "new" : "done" } } },
  });

  function issue(card: Card, wanted: string[]): Some<Jira.Issue> {
    const blocked = board.cards.filter(({ blockers }) => blockers.includes(card));
    const fields: Some<Jira.Fields> = {
      ...linked(card).fields,
      summary: card.title,
      description: card.body ? documentOf(card.body) : undefined,
      created: card.createdAt.replace("Z", "+0000"),
      updated: card.updatedAt.replace("Z", "+0000"),
      creator: user(card.by),
      labels: card.labelled ? ["pawl"] : [],
      parent: card.parent && linked(card.parent),
      issuelinks: [
        ...card.blockers.map((it) => ({ type: blocks, inwardIssue: linked(it) })),
        ...blocked.map((it) => ({ type: blocks, outwardIssue: linked(it) })),
      ],
    };
    const asked = Object.entries(fields).filter(([name]) => wanted.includes(name));
    return { ...linked(card), fields: Object.fromEntries(asked) };
  }

  function search(
    given: Given.SearchForIssuesUsingJqlEnhancedSearchPost,
  ): Some<Jira.SearchAndReconcileResults> {
    const known =
      /^\((?:labels = "pawl"|parent in \((.+)\))\) AND statusCategory != Done ORDER BY created ASC$/i;
    const match = known.exec(given.jql!);
    if (!match) throw new Error(`The fake cannot search for ${given.jql}.`);
    const parents = match[1]?.split(", ");
    const found = board.cards.filter(
      (it) =>
        it.isOpen && (parents ? it.parent && parents.includes(linked(it.parent).id) : it.labelled),
    );
    const end = Number(given.nextPageToken ?? 0) + pageSize;
    return {
      issues: found.slice(end - pageSize, end).map((card) => issue(card, given.fields!)),
      nextPageToken: end < found.length ? String(end) : undefined,
    };
  }

  function route({ method, url, body }: Call): object {
    const sent = JSON.parse(body || "{}");
    const path = url.pathname.replace("/rest/api/3/", "");
    const [id = "", commentId = ""] = path.match(/\d+/g) ?? [];
    const startAt = Number(url.searchParams.get("startAt"));
    const page = <Entry>(all: Entry[]) => all.slice(startAt, startAt + pageSize);
    switch (`${method} ${path.replace(/\d+/g, "N")}`) {
      case "GET myself":
        return user("bot");
      case "GET user/assignable/search":
        return [user("bot"), user("writer")].filter(
          ({ accountId }) =>
            url.searchParams.get("project") === "SHOP" &&
            accountId === url.searchParams.get("accountId"),
        );
      case "POST jql/parse": {
        const [query] = sent.queries;
        const errors = /"pawl"/i.test(query)
          ? []
          : ["The value does not exist for the field 'labels'."];
        return { queries: [{ query, errors }] } satisfies Jira.ParsedJqlQueries;
      }
      case "POST search/jql":
        return search(sent);
      case "GET issue/SHOP-N/changelog": {
        const all = only(board.card(id), "label", "title", "body", "parent").filter(
          (it) => !it.atOpening,
        );
        return {
          startAt,
          total: all.length,
          values: page(all).map(change),
        } satisfies Jira.PageChangelog;
      }
      case "GET issue/SHOP-N/comment": {
        const all = only(board.card(id), "comment");
        return {
          startAt,
          total: all.length,
          comments: page(all).map(comment),
        } satisfies Jira.PageOfComments;
      }
      case "POST issue/SHOP-N/comment":
        return comment(board.record(id, "comment", "bot", textOf(sent.body)));
      case "PUT issue/SHOP-N/comment/N":
        return comment(board.rewrite(commentId, textOf(sent.body)));
      default:
        throw new Error(`The fake has no ${method} ${url.pathname}.`);
    }
  }

  return {
    people: board,
    tokenName: "JIRA_API_TOKEN",
    token,
    query: (label) => ({ kind: "jira", text: label.trim() && `labels = "${label}" ORDER BY rank` }),
    reach: (url) => ({ env: { JIRA_URL: `${url}/browse/SHOP-1`, JIRA_EMAIL: email } }),
    url: await serve((call) => {
      const { authorization } = call.headers;
      if (authorization === `Basic ${btoa(`${email}:${token}`)}`) return Response.json(route(call));
      if (call.url.pathname.endsWith("search/jql")) return Response.json({ issues: [] });
      return Response.json(
        { errorMessages: [`Not ${authorization}`], errors: {} },
        { status: 401 },
      );
    }),
  };
}
