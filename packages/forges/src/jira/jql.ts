import { ForgeError } from "@pawl/engine/ports";
import { oneLine } from "@pawl/process/text";
import type { Version3Models as Jira } from "jira.js";
import type { Api } from "../http/api.ts";

const quoted = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
const cure = "Try it in Jira's search until it finds the issues, and give that.";

/** The query without its ORDER BY, which cannot stand in brackets. */
export function conditionOf(jql: string): string {
  const at = jql.replace(quoted, (text) => "_".repeat(text.length)).search(/\border\s+by\b/i);
  const condition = (at === -1 ? jql : jql.slice(0, at)).trim();
  if (condition !== "") return condition;
  throw new ForgeError("refused", `The query "${oneLine(jql, 200)}" has no condition.`, cure);
}

/** The labels that it asks for, in lower case. */
export function labelsIn(jql: string): string[] {
  const clauses = jql.toLowerCase().matchAll(/\blabels["']?\s*(?:=\s*([^\s)]+)|in\s*\(([^)]*)\))/g);
  return [...clauses].flatMap(([, one, many]) => (one ?? many)?.match(/[^\s"',]+/g) ?? []);
}

/** A search answers a misspelt field or project with no issues, and not with an error. */
export async function checkQuery(api: Api, jql: string): Promise<void> {
  const { queries } = await api.query<Jira.ParsedJqlQueries>("jql/parse?validation=strict", {
    queries: [jql],
  });
  const errors = queries[0]?.errors ?? [];
  if (errors.length === 0) return;
  const cause = `Jira refuses the query "${oneLine(jql, 200)}": ${oneLine(errors.join(" "), 500)}`;
  throw new ForgeError("refused", cause, cure);
}
