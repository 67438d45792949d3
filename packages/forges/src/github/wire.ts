import type { components } from "@octokit/openapi-types";
import { ForgeError } from "@pawl/engine/ports";
import type { Api } from "../http/api.ts";
import { inPath } from "../port/names.ts";

export type Schemas = components["schemas"];

export function repoPath(name: string): string {
  return `repos/${inPath(name)}`;
}

/** Enterprise has it beside `/api/v3`, and github.com at the root, which has nothing above it. */
const graphqlPath = "../graphql";

/** GraphQL gives its errors with a 200. */
export async function graphql<Data>(api: Api, query: string, variables = {}): Promise<Data> {
  type Reply = { data: Data; errors?: { type?: string; message: string }[] };
  const body = { query, variables };
  const writes = query.startsWith("mutation");
  const { data, errors: [error] = [] } = await (writes
    ? api.write<Reply>("POST", graphqlPath, body)
    : api.query<Reply>(graphqlPath, body));
  if (error === undefined) return data;
  const cause = `GitHub refused: ${error.message}`;
  if (error.type?.startsWith("RATE_LIMIT"))
    throw new ForgeError("rate-limited", cause, "Try again later.", Date.now() + 60_000);
  // A query that takes GitHub too long.
  if (!writes && error.message.startsWith("Something went wrong"))
    throw new ForgeError("unreachable", cause, "Try again later.");
  const problem = !writes && error.type === "NOT_FOUND" ? "missing" : "refused";
  throw new ForgeError(problem, cause, "Mend what it reports, then run the same command again.");
}
