import type { LinearDocument as Linear } from "@linear/sdk";
import { serve } from "../forges/loopback.ts";
import { Board, connection, only, type Card, type Happening } from "./board.ts";
import { select } from "./select.ts";
import type { Role, TrackerWorld } from "./world.ts";

/** Some of the declared fields, with dates as they are sent. One that takes arguments is a function. */
type Sent<Shape> = Shape extends Date
  ? string
  : { [Key in keyof Shape]?: Sent<Shape[Key]> | ((given: never) => Sent<Shape[Key]>) };
type Range = { first: number; after?: string };

const token = "made-up-linear-narwhal";
const label = { id: "label-1", name: "pawl" };

const user = (role: Role): Sent<Linear.User> => ({
  id: `user-${role}`,
  displayName: role,
  guest: role === "reader",
  app: false,
});

const comment = ({ id, at, by, text }: Happening): Sent<Linear.Comment> => ({
  id: String(id),
  body: text,
  createdAt: at,
  updatedAt: at,
  user: user(by),
  botActor: text.startsWith("From Slack") ? { type: "slack" } : null,
  externalUser: null,
});

const entry = ({ id, kind, at, by, text }: Happening): Sent<Linear.IssueHistory> => ({
  id: `entry-${id}`,
  createdAt: at,
  updatedAt: at,
  actor: user(by),
  botActor: null,
  addedLabelIds: kind === "label" ? [label.id] : null,
  toParentId: kind === "parent" ? text : null,
  toTitle: kind === "title" ? text : null,
  updatedDescription: kind === "body",
  descriptionUpdatedBy: kind === "body" ? [user(by)] : null,
});

/** Linear as its SDK declares it. Nothing here has been compared with the real one. */
export async function linearWorld(): Promise<TrackerWorld> {
  const board = new Board("SHOP-");
  const stateOf = (card: Card) => (card.isOpen ? "unstarted" : "completed");

  const issue = (card: Card): Sent<Linear.Issue> => ({
    id: `uuid-${card.number}`,
    identifier: board.idOf(card),
    url: `https://linear.example/acme/issue/${board.idOf(card)}`,
    title: card.title,
    description: card.body || null,
    state: { type: stateOf(card) },
    createdAt: card.createdAt,
    updatedAt: card.updatedAt,
    creator: user(card.by),
    botActor: null,
    externalUserCreator: null,
    asksExternalUserRequester: null,
    comments: connection(only(card, "comment").map(comment).reverse()),
    history: connection(
      only(card, "label", "title", "body", "parent")
        .filter(({ atOpening }) => !atOpening)
        .map(entry)
        .reverse(),
    ),
    children: (range: Range) => connection(board.childrenOf(card).map(issue))(range),
    inverseRelations: (range: Range) =>
      connection([
        { type: "related", issue: issue(board.cards[0]!) },
        ...card.blockers.map((blocker) => ({ type: "blocks", issue: issue(blocker) })),
      ])(range),
  });

  const passes = (card: Card, { id, labels, state }: Linear.IssueFilter) =>
    !state?.type?.nin?.includes(stateOf(card)) &&
    (id?.in?.includes(`uuid-${card.number}`) ?? true) &&
    (!labels || (card.labelled && labels.some?.id?.in?.includes(label.id)));

  const root: Sent<Linear.Query & Linear.Mutation> = {
    viewer: user("bot"),
    issue: ({ id }: Linear.QueryIssueArgs) => issue(board.card(id)),
    issues: (given: Linear.QueryIssuesArgs & Range) =>
      connection(
        board.cards
          .filter((card) => passes(card, given.filter!))
          .map(issue)
          .reverse(),
      )(given),
    issueLabels: (given: Linear.QueryIssueLabelsArgs & Range) =>
      connection(
        [label].filter(
          ({ name }) => (given.filter?.name?.eqIgnoreCase ?? name).toLowerCase() === name,
        ),
      )(given),
    commentCreate: ({ input }: Linear.MutationCommentCreateArgs) => ({
      comment: comment(board.record(input.issueId!, "comment", "bot", input.body!)),
    }),
    commentUpdate: ({ id, input }: Linear.MutationCommentUpdateArgs) => ({
      success: board.rewrite(id, input.body!).by === "bot",
    }),
  };

  return {
    people: board,
    tokenName: "LINEAR_API_KEY",
    token,
    query: (text) => ({ kind: "linear", text }),
    reach: (url) => ({ env: { LINEAR_API_URL: url } }),
    url: await serve(({ url, headers, body }) => {
      if (url.pathname !== "/graphql") throw new Error(`The fake has no ${url.pathname}.`);
      if (headers.authorization === token) return select(root, body);
      const errors = [
        {
          message: `Not authenticated: ${headers.authorization}`,
          extensions: { code: "AUTHENTICATION_ERROR" },
        },
      ];
      return Response.json({ errors }, { status: 400 });
    }),
  };
}
