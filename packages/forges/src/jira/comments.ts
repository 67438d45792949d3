import type { Version3Models as Jira } from "jira.js";
import { hasPlainMarker, plainMarker } from "../tracker/plain-marker.ts";
import type { History, Note, Thread } from "../tracker/source.ts";
import { documentOf, markdownOf } from "./document.ts";
import type { Site } from "./site.ts";

/** A service desk would otherwise show the comment to its customer. Other projects pass this over. */
const internal = [{ key: "sd.public.comment", value: { internal: true } }];

export class JiraComments implements Thread {
  /** Jira's 32,767 count markup too. */
  readonly limit = 16_000;
  readonly marker = plainMarker;
  readonly #site: Site;

  constructor(site: Site) {
    this.#site = site;
  }

  async notes(key: string): Promise<Note[]> {
    return Promise.all((await this.#all(key)).map((comment) => this.#note(comment)));
  }

  async withAuthors(key: string): Promise<History["comments"]> {
    const notes = [];
    for (const comment of await this.#all(key)) {
      const { author, updateAuthor = author } = comment;
      const byTeam =
        (await this.#site.isTeam(author, key)) && (await this.#site.isTeam(updateAuthor, key));
      notes.push({ ...(await this.#note(comment)), byTeam });
    }
    return notes;
  }

  async post(key: string, text: string): Promise<Note> {
    const comment = { body: documentOf(text), properties: internal };
    return this.#note(await this.#site.api.write("POST", pathOf(key), comment));
  }

  async edit(key: string, id: string, text: string): Promise<void> {
    const comment = { body: documentOf(text), properties: internal };
    await this.#site.api.write("PUT", `${pathOf(key)}/${id}`, comment);
  }

  #all(key: string): Promise<Jira.Comment[]> {
    return this.#site.list(`${pathOf(key)}?orderBy=created`, "comments");
  }

  async #note({ id = "", author, body, created = "" }: Jira.Comment): Promise<Note> {
    const text = markdownOf(body);
    const isOwn = author?.accountId === (await this.#site.me()) && hasPlainMarker(text);
    return { id, author: author?.displayName ?? "", at: Date.parse(created), text, isOwn };
  }
}

function pathOf(key: string): string {
  return `issue/${encodeURIComponent(key)}/comment`;
}
