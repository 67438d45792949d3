import { MARK_KEYS } from "../fields/done-mark.ts";
import { isMap, plainKey } from "../fields/fields.ts";
import type { Scalar, Tree } from "../syntax/tree.ts";
import type { TaskList } from "./task-list.ts";

/** Which tool wrote the file. It matters only where tools give one word different meanings. */
export interface Dialect {
  format: string;
  /** The tool's done mark, for a file that does not show it yet. */
  mark?: { key: string; value: Scalar };
  /** It may hold only some of the tasks, so a link may lead outside it. */
  isExport?: boolean;
  /** People write its links, so `#3` may mean `TASK-003`. */
  hasLooseNames?: boolean;
}

const STATUS_DONE = { key: "status", value: "done" };
const WIGGUM_KEYS = ["id", "title", "details", "priority", "tests", "status", "issue"];
const RALPHY_KEYS = ["title", "description", "completed", "parallelgroup"];

export function dialectOf({ key, tag, headers, tasks }: TaskList, syntax: Tree["syntax"]): Dialect {
  const keys = new Set(tasks.flatMap(({ fields }) => fields.node.entries.map(({ key }) => key)));
  const plain = new Set([...keys].map(plainKey));
  const has = (...some: string[]): boolean => some.some((one) => plain.has(one));
  const hasOnly = (all: string[]): boolean => [...plain].every((one) => all.includes(one));

  if (has("specfilepath")) return { format: "spec-index" };
  if (key === null) {
    const linksBothWays = tasks.some(({ fields }) => {
      const links = fields.find("dependencies")?.value;
      return links !== undefined && isMap(links) && fields.inner(links).has("blockedby");
    });
    if (linksBothWays || has("prdrefs", "contextguidance")) {
      return { format: "looptroop", mark: STATUS_DONE };
    }
    if (has("issuetype", "_type"))
      return { format: "beads", mark: { key: "status", value: "closed" }, isExport: true };
    if (syntax === "json-lines") return { format: "json-lines" };
    return { format: "step-list" };
  }
  if (key === "userstories") return { format: "user-stories" };
  if (key !== "tasks") return { format: "task-list" };
  if (!has("passes")) {
    if (has("teststrategy") || tag?.toLowerCase() === "master") {
      return { format: "task-master", mark: STATUS_DONE };
    }
    const isRalphy =
      has("parallelgroup") || (hasOnly(RALPHY_KEYS) && (has("completed") || syntax === "yaml"));
    if (isRalphy) return { format: "ralphy", mark: { key: "completed", value: true } };
    if (/^\d+$/.test(headers[0]?.peek("version") ?? "") && hasOnly(WIGGUM_KEYS)) {
      return { format: "wiggum", mark: STATUS_DONE };
    }
  }
  const isOwn = tag === null && !has(...MARK_KEYS.filter((one) => one !== "passes"));
  return { format: isOwn ? "pawl" : "task-list" };
}
