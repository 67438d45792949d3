import type { LinearDocument as Linear } from "@linear/sdk";
import { allNodes, type Page, pageInfo } from "../http/cursor.ts";
import type { Ask } from "./connection.ts";

export type Person = Pick<Linear.User, "id" | "displayName" | "guest" | "app">;
export const person = "{ id displayName guest app }";

/** What an integration does in a member's name may be anybody's doing. */
export function isMember(user: Person | null, ...integrations: (object | null)[]): boolean {
  return user !== null && !user.guest && !user.app && integrations.every((it) => it === null);
}

export interface IssueList {
  name: string;
  fields: string;
}

export function pageOf({ name, fields }: IssueList, range: string): string {
  return `${name}(${range}) { nodes { ${fields} } ${pageInfo} }`;
}

/** The whole of one of an issue's lists. */
export function listOf<Node>(
  ask: Ask,
  id: string,
  list: IssueList,
  first?: Page<Node>,
): Promise<Node[]> {
  const query = `query ($id: String!, $after: String) {
    issue(id: $id) { list: ${pageOf(list, "first: 100, after: $after")} }
  }`;
  type Data = { issue: { list: Page<Node> } };
  return allNodes(async (after) => (await ask<Data>(query, { id, after })).issue.list, first);
}
