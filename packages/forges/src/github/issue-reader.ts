import type { Api } from "../http/api.ts";
import { allNodes, type Page, pageInfo } from "../http/cursor.ts";
import { isProblem } from "../http/failures.ts";
import { ownerOf } from "../port/names.ts";
import type { ForgePlace } from "../tracker/forge-place.ts";
import { graphql } from "./wire.ts";

const relations = ["blockedBy", "subIssues"] as const;
export type Relation = (typeof relations)[number];

/** GraphQL queries inside the repository. */
export class IssueReader {
  readonly #place: ForgePlace;
  readonly #api: Api;
  /** An older Enterprise server lacks them. */
  relations: readonly Relation[] = relations;

  constructor(place: ForgePlace) {
    this.#place = place;
    this.#api = place.connection.api;
  }

  /** `fields` is called again if the server turns out to lack a relation. Every variable is a string. */
  async ask<Data>(fields: () => string, more: Record<string, string | null> = {}): Promise<Data> {
    const { name } = await this.#place.repository();
    const variables = { owner: ownerOf(name), name: name.slice(name.indexOf("/") + 1), ...more };
    const declared = Object.keys(variables).map(
      (key) => `$${key}: String${key === "after" ? "" : "!"}`,
    );
    const query = `query (${declared.join(", ")}) { repository(owner: $owner, name: $name) { ${fields()} } }`;
    try {
      return (await graphql<{ repository: Data }>(this.#api, query, variables)).repository;
    } catch (error) {
      if (!isProblem(error, "refused")) throw error;
      const left = this.relations.filter((it) => !error.message.includes(`'${it}' doesn't exist`));
      if (left.length === this.relations.length) throw error;
      this.relations = left;
      return this.ask(fields, more);
    }
  }

  /** The whole of one of an issue's lists. */
  list<Node>(number: number, list: IssueList, first?: Page<Node>): Promise<Node[]> {
    const fields = (): string => `issue(number: ${number}) { ${pageOf(list, "after: $after")} }`;
    type Data = { issue: Record<string, Page<Node>> };
    return allNodes(
      async (after) => (await this.ask<Data>(fields, { after })).issue[list.name] as Page<Node>,
      first,
    );
  }
}

export interface IssueList {
  name: string;
  filter?: string;
  fields: string;
}

export function pageOf({ name, filter = "", fields }: IssueList, after = ""): string {
  return `${name}(first: 100 ${filter} ${after}) { nodes { ${fields} } ${pageInfo} }`;
}
