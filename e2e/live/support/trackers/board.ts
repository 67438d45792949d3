import type { People, Role, Text } from "./world.ts";

/** Some of the fields that a client declares, at any depth. */
export type Some<Shape> = unknown extends Shape
  ? unknown
  : { [Key in keyof Shape]?: Some<Shape[Key]> };

export interface Happening {
  id: number;
  kind: "label" | "title" | "body" | "parent" | "comment";
  by: Role;
  at: string;
  text: string;
  /** Whether it came with the issue. */
  atOpening: boolean;
}

export interface Card {
  number: number;
  title: string;
  body: string;
  by: Role;
  createdAt: string;
  updatedAt: string;
  isOpen: boolean;
  labelled: boolean;
  parent?: Card;
  blockers: Card[];
  log: Happening[];
}

/** So small that every list of the fakes has several pages. */
export const pageSize = 2;

/** The issues that each fake shows in its service's way. Each change comes a minute after the last. */
export class Board implements People {
  readonly cards: Card[] = [];
  readonly #prefix: string;
  #changes = 0;

  constructor(prefix = "") {
    this.#prefix = prefix;
  }

  idOf = (card: Card) => `${this.#prefix}${card.number}`;
  card = (id: string | number) => this.cards[Number(/\d+$/.exec(String(id))) - 1]!;
  childrenOf = (card: Card) => this.cards.filter(({ parent }) => parent === card);

  open(title: string, { body = "", by = "writer" as Role, labelled = true } = {}) {
    const at = this.#tick();
    const number = this.cards.length + 1;
    const card: Card = {
      number,
      title,
      body,
      by,
      labelled,
      createdAt: at,
      updatedAt: at,
      isOpen: true,
      blockers: [],
      log: [],
    };
    if (labelled)
      card.log.push({ id: this.#changes, kind: "label", by, at, text: "", atOpening: true });
    this.cards.push(card);
    return this.idOf(card);
  }

  label(id: string, by: Role) {
    this.card(id).labelled = true;
    this.record(id, "label", by);
  }

  edit(id: string, by: Role, text: Text) {
    Object.assign(this.card(id), text);
    for (const kind of ["title", "body"] as const)
      if (kind in text) this.record(id, kind, by, text[kind]);
  }

  comment(id: string, by: Role, text: string) {
    this.record(id, "comment", by, text);
  }

  block(id: string, blocker: string) {
    this.card(id).blockers.push(this.card(blocker));
    this.card(id).updatedAt = this.#tick();
  }

  close(id: string) {
    Object.assign(this.card(id), { isOpen: false, updatedAt: this.#tick() });
  }

  attach(id: string, parent: string, by: Role) {
    this.card(id).parent = this.card(parent);
    this.record(id, "parent", by, parent);
  }

  comments(id: string) {
    return only(this.card(id), "comment").map(({ text }) => text);
  }

  record(id: string, kind: Happening["kind"], by: Role, text = "") {
    const at = (this.card(id).updatedAt = this.#tick());
    const happening = { id: this.#changes, kind, by, at, text, atOpening: false };
    this.card(id).log.push(happening);
    return happening;
  }

  rewrite(id: string | number, text: string) {
    const comment = this.cards.flatMap(({ log }) => log).find((it) => it.id === Number(id))!;
    return Object.assign(comment, { text });
  }

  #tick() {
    return new Date(Date.parse("2020-01-01") + ++this.#changes * 60_000).toISOString();
  }
}

export function only(card: Card, ...kinds: Happening["kind"][]) {
  return card.log.filter(({ kind }) => kinds.includes(kind));
}

/** A GraphQL connection, as a function of its arguments. */
export function connection<Node>(all: Node[]) {
  return ({ first, after }: { first: number; after?: string | null }) => {
    const start = Number(after ?? 0);
    const end = start + Math.min(first, pageSize);
    const pageInfo = { hasNextPage: end < all.length, endCursor: String(end) };
    return { nodes: all.slice(start, end), totalCount: all.length, pageInfo };
  };
}
