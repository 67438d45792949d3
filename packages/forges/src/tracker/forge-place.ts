import { when } from "../http/failures.ts";
import { remember } from "../http/remember.ts";
import type { Connection } from "../open.ts";
import { isOwn, markerFor } from "../port/marker.ts";
import { sameName } from "../port/names.ts";
import { findRepositories } from "../port/project.ts";
import type { Comment, Repository, Talk } from "../port/service.ts";
import type { History, Note, Thread } from "./source.ts";

const freshMs = 5 * 60_000;
const roomForMarkers = 200;

/** The repository whose issues are read, and who is who there. */
export class ForgePlace {
  readonly connection: Connection;
  readonly #me: () => Promise<string>;
  /** Where pull requests go, since only there does merging one close an issue. */
  readonly repository: () => Promise<Repository>;
  /** False for no login, as that of an account that is gone. */
  readonly canWrite: (login: string | undefined) => Promise<boolean>;

  constructor(connection: Connection) {
    const { service, api, address } = connection;
    this.connection = connection;
    this.#me = remember(Infinity, () => service.me(api));
    this.repository = remember(
      freshMs,
      async () => (await findRepositories(service, api, address)).target,
    );
    this.canWrite = remember(freshMs, async (login) => {
      if (login === "") return false;
      const repository = await this.repository();
      return service.canWrite(api, repository, login).catch(when(["missing", "denied"], false));
    });
  }

  /** How messages speak of it. */
  async title(): Promise<string> {
    return `${(await this.repository()).name} on ${this.connection.service.name}`;
  }

  async nameOf(repository: string, number: number | string): Promise<string> {
    const isHere = sameName(repository, (await this.repository()).name);
    return isHere ? String(number) : `${repository}#${number}`;
  }

  async comments(all: readonly Comment[]): Promise<History["comments"]> {
    const notes = [];
    for (const comment of all)
      notes.push({ ...(await this.#note(comment)), byTeam: await this.canWrite(comment.author) });
    return notes;
  }

  thread(talkIn: (repository: Repository) => Omit<Talk, "everything">): Thread {
    const talk = async (): Promise<Omit<Talk, "everything">> => talkIn(await this.repository());
    return {
      limit: this.connection.service.bodyLimit - roomForMarkers,
      marker: markerFor,
      notes: async (id) => {
        const all = await (await talk()).comments(Number(id));
        return Promise.all(all.map((comment) => this.#note(comment)));
      },
      post: async (id, text) => this.#note(await (await talk()).post(Number(id), text)),
      edit: async (id, noteId, text) => (await talk()).edit(Number(id), Number(noteId), text),
    };
  }

  async #note(comment: Comment): Promise<Note> {
    const { id, author, at, text } = comment;
    return { id: String(id), author, at, text, isOwn: isOwn(comment, await this.#me()) };
  }
}
