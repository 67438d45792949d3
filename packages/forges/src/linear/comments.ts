import { remember } from "../http/remember.ts";
import { hasPlainMarker, plainMarker } from "../tracker/plain-marker.ts";
import type { History, Note, Thread } from "../tracker/source.ts";
import type { Ask } from "./connection.ts";
import { isMember, listOf, type Person, person } from "./wire.ts";

type Comment = Record<"id" | "body" | "createdAt", string> &
  Record<"botActor" | "externalUser", object | null> & { user: Person | null };

const fields = `id body createdAt user ${person} botActor { type } externalUser { id }`;
const create = `mutation ($input: CommentCreateInput!) {
  commentCreate(input: $input) { comment { ${fields} } }
}`;
const update = `mutation ($id: String!, $input: CommentUpdateInput!) {
  commentUpdate(id: $id, input: $input) { success }
}`;

export class LinearComments implements Thread {
  /** Linear publishes none. */
  readonly limit = 30_000;
  readonly marker = plainMarker;
  readonly #ask: Ask;
  readonly #me: () => Promise<string>;

  constructor(ask: Ask) {
    this.#ask = ask;
    this.#me = remember(
      Infinity,
      async () => (await ask<{ viewer: { id: string } }>("query { viewer { id } }")).viewer.id,
    );
  }

  /** Here the address of a person or an issue is a mention. */
  compose(marker: string, text: string): string {
    return `${marker}\n\n${text.replace(/linear\.app(?=\/)/gi, "$&\u200b")}`;
  }

  async notes(issueId: string): Promise<History["comments"]> {
    const all = await listOf<Comment>(this.#ask, issueId, { name: "comments", fields });
    all.sort((one, other) => Date.parse(one.createdAt) - Date.parse(other.createdAt));
    return Promise.all(all.map((comment) => this.#note(comment)));
  }

  async post(issueId: string, body: string): Promise<Note> {
    type Data = { commentCreate: { comment: Comment } };
    const { commentCreate } = await this.#ask<Data>(create, { input: { issueId, body } });
    return this.#note(commentCreate.comment);
  }

  async edit(_: string, id: string, body: string): Promise<void> {
    await this.#ask(update, { id, input: { body } });
  }

  async #note({
    id,
    body,
    createdAt,
    user,
    botActor,
    externalUser,
  }: Comment): Promise<Note & { byTeam: boolean }> {
    return {
      id,
      author: user?.displayName ?? "",
      at: Date.parse(createdAt),
      text: body,
      isOwn: user?.id === (await this.#me()) && hasPlainMarker(body),
      byTeam: isMember(user, botActor, externalUser),
    };
  }
}
