import { schema } from "@octokit/graphql-schema";
import { createRequire } from "node:module";
import type { IntrospectionQuery } from "graphql";
import { checkRequest } from "../forges/github-contract.ts";
import { serve, type Call } from "../forges/loopback.ts";
import { Board, connection, only, type Card, type Happening } from "./board.ts";
import { byLabel, type Role, type TrackerWorld } from "./world.ts";

// The package comes in two builds, which refuse each other's schemas.
const { buildClientSchema, graphql }: typeof import("graphql") = createRequire(import.meta.url)(
  "graphql",
);
const published = buildClientSchema(schema.json as IntrospectionQuery);
const token = "made-up-github-narwhal";
const label = { id: "LA_1", name: "pawl" };
const eventTypes = {
  label: "LabeledEvent",
  title: "RenamedTitleEvent",
  parent: "ParentIssueAddedEvent",
};

const user = (login: Role) => ({ __typename: "User", login });

/** Queries are carried out on GitHub's published schema, so answers keep to it too. `bot/shop` is a fork. */
export async function githubWorld(): Promise<TrackerWorld> {
  const board = new Board();

  function issue(card: Card): object {
    const edits = only(card, "body").map(({ at, by }) => ({ editedAt: at, editor: user(by) }));
    const opened = { editedAt: card.createdAt, editor: user(card.by) };
    const lazily = (cards: Card[]) => (range: { first: number }) =>
      connection(cards.map(issue))(range);
    return {
      ...card,
      url: `https://github.example/owner/shop/issues/${card.number}`,
      state: card.isOpen ? "OPEN" : "CLOSED",
      repository: { nameWithOwner: "owner/shop" },
      blockedBy: lazily(card.blockers),
      subIssues: lazily(board.childrenOf(card)),
      userContentEdits: connection(edits.length > 0 ? [opened, ...edits].reverse() : []),
      comments: connection(
        only(card, "comment").map(({ id, at, by, text }) => ({
          fullDatabaseId: String(id),
          createdAt: at,
          author: user(by),
          body: text,
        })),
      ),
      timelineItems: connection(
        only(card, "label", "title", "parent").map(({ id, kind, at, by }) => ({
          __typename: eventTypes[kind as keyof typeof eventTypes],
          id: `E_${id}`,
          createdAt: at,
          actor: user(by),
          label,
        })),
      ),
    };
  }

  const repository = {
    label: ({ name }: { name: string }) => (name.toLowerCase() === label.name ? label : null),
    labels: connection([label]),
    issue: ({ number }: { number: number }) => issue(board.card(number)),
    issues(given: { first: number; labels: string[]; states: string[] }) {
      const isWanted = (card: Card) =>
        card.labelled &&
        given.labels.includes(label.name) &&
        given.states.includes(card.isOpen ? "OPEN" : "CLOSED");
      return connection(board.cards.filter(isWanted).map(issue))(given);
    },
  };
  const comment = ({ id, by, at, text }: Happening) => ({
    id,
    user: { login: by },
    created_at: at,
    body: text,
  });

  async function answer({ method, url, body }: Call): Promise<object> {
    const sent = JSON.parse(body || "{}");
    if (url.pathname === "/graphql") {
      const rootValue = {
        repository: ({ owner }: { owner: string }) => (owner === "owner" ? repository : null),
      };
      return graphql({
        schema: published,
        source: sent.query,
        variableValues: sent.variables,
        rootValue,
      });
    }
    if (url.pathname === "/user") return { login: "bot" };
    if (url.pathname === "/repos/bot/shop")
      return { id: 2, full_name: "bot/shop", parent: { full_name: "owner/shop" } };
    const [, kind, name = "", last = ""] = url.pathname.split("/repos/owner/shop")[1]!.split("/");
    if (kind === undefined) return { id: 1, full_name: "owner/shop" };
    if (kind === "collaborators") return { permission: name === "reader" ? "read" : "write" };
    if (method === "PATCH") return comment(board.rewrite(last, sent.body));
    if (method === "POST") return comment(board.record(name, "comment", "bot", sent.body));
    return only(board.card(name), "comment").map(comment);
  }

  return {
    people: board,
    tokenName: "GH_TOKEN",
    token,
    query: byLabel,
    reach: (url) => ({ kind: "github", remote: `${url}/owner/shop.git` }),
    url: await serve(async (call) => {
      if (call.headers.authorization !== `Bearer ${token}`)
        return Response.json({ message: "Bad credentials" }, { status: 401 });
      call.url.pathname = call.url.pathname.replace(/^\/api(\/v3|(?=\/graphql$))/, "");
      checkRequest(call);
      return Response.json(await answer(call));
    }),
  };
}
