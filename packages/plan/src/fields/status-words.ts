import { entryOf, textNode, type MapNode } from "../syntax/tree.ts";
import { isKnownWord, isSetAside, MARK_KEYS, saysDone, wordOf } from "./done-mark.ts";
import type { Fields } from "./fields.ts";

/** What people type into a status, beyond the words that tools write. Each is in `wordOf`'s spelling, without accents. */
const MEANINGS = {
  done: /^(?:delivered|deployed|released|hech[oa]|terminad[oa]|completad[oa]|finalizad[oa]|concluid[oa]|feit[oa]|terminee?|faite?|finie?|erledigt|fertig|abgeschlossen|fatto|готово|完了|已?完成|완료|100%)$/,
  deferred: /^(?:later|someday|future|icebox|paused|hold)$/,
  cancelled: /^(?:rejected|declined|invalid|notplanned|outofscope|removed|cancelad[oa]|annule)$/,
  todo: /^(?:pendiente|(?:tareas)?porhacer|pendente|afazer|afaire|offen|zuerledigen|dafare|未着手|未开始|待办|대기중?|예정|0%|[⬜☐🔲]\ufe0f?)$/u,
  doing:
    /^(?:(?:needs?|ready|waiting|awaiting|pending|partial|partly|selectedfor|tobe|not|under|in(?:dev|test|qa|code|design|analysis|progress|work))[a-z]*|triage|testing|qa|codereview|reopened|unstarted|proposed|drafted|contexted|next|upnext|ongoing|assigned|claimed|scheduled|refined|idea|en(?:curso|progreso|proceso|cours|revision)|em(?:andamento|progresso)|in(?:arbeit|bearbeitung|corso)|进行中|進行中|진행중|\d\d?%)$/,
};
/** Where a remark starts, as in `Done (see the log)` or `blocked - no key yet`. */
const REMARK = /\s+[-–—|]\s|\s*[(:;,—]|\s+(?=\d{4}-|on \d|\p{Extended_Pictographic})|\.(?:\s|$)/u;

/** The word that Pawl knows for a status; null if there is none. */
export function meaningOf(status: string): string | null {
  const node = textNode(
    leadOf(status)
      .normalize("NFD")
      .replace(/[\u0300-\u036f*`]/g, "")
      .normalize(),
  );
  if (isKnownWord(node)) return saysDone(node) ? "done" : wordOf(node);
  return Object.entries(MEANINGS).find(([, words]) => words.test(wordOf(node)))?.[0] ?? null;
}

/**
 * For formats whose statuses people make up: says what the task's status means, or refuses it, since
 * a finished task that counts as open is done again. A remark in the status becomes a field.
 */
export function translateStatus(map: MapNode, task: Fields): void {
  const entry = MARK_KEYS.map((key) => task.find(key)).find((one) => one !== undefined);
  const node = entry?.value;
  if (entry === undefined || node?.kind !== "scalar") return;
  const isFlag = /^(?:|true|false|yes|no|y|n|x)$/.test(wordOf(node));
  const isBit = /^[01]$/.test(node.text) && !/^stat/i.test(entry.key);
  if (isFlag || isBit || isKnownWord(node)) return;

  const lead = leadOf(node.text);
  // Jira puts each status of a project's own into one of three categories.
  const category = meaningOf(task.peek("statuscategory"));
  const own = meaningOf(lead);
  const means = own !== null && isSetAside(textNode(own)) ? own : (category ?? own);
  if (means === null) {
    throw task.error(
      "has a status of which Pawl cannot tell whether it is done",
      'Start it with "done", "to do", "in progress", "deferred" or "cancelled", as in "done: on staging".',
      node,
    );
  }
  if (lead !== node.text.trim()) map.entries.push(entryOf("status note", textNode(node.text)));
  // Its text may be copied to other tasks, where it has to be understood by itself.
  const isOwnWord = own === means;
  Object.assign(node, { means, text: isOwnWord ? lead : means === "done" ? "Done" : node.text });
}

function leadOf(status: string): string {
  return status.trim().split(REMARK, 1)[0] ?? "";
}
