import { isKnownWord, MARK_KEYS } from "../fields/done-mark.ts";
import { plainKey, type Fields } from "../fields/fields.ts";
import { hasKey } from "./container.ts";

const BOARD_KEY = /^(?:column|lane|list|stage|progress|estado|statut|[a-z]+(?:status|state))$/;

/** Where no task has a mark, a field that all have and that holds statuses, such as `column`, is theirs. */
export function withStatusKey<Listed extends { fields: Fields }>(tasks: Listed[]): Listed[] {
  if (tasks.some(({ fields }) => hasKey(fields.node, MARK_KEYS))) return tasks;
  const holdsStatuses = (key: string): boolean => {
    const values = tasks.map(({ fields }) => fields.find(key)?.value);
    return (
      values.every((value) => value?.kind === "scalar") &&
      values.some((value) => isKnownWord(value))
    );
  };
  const [key, rival] = (tasks[0]?.fields.node.entries ?? [])
    .map((entry) => plainKey(entry.key))
    .filter((one) => BOARD_KEY.test(one) && holdsStatuses(one));
  if (key === undefined || rival !== undefined) return tasks;
  return tasks.map((task) => {
    const { node } = task.fields;
    node.entries = node.entries.map((entry) =>
      plainKey(entry.key) === key ? { ...entry, key: "status" } : entry,
    );
    return { ...task, fields: task.fields.inner(node) };
  });
}
