import { MARK_KEYS } from "../fields/done-mark.ts";
import { plainKey } from "../fields/fields.ts";
import { DEPENDENCY_KEYS, PARENT_KEYS } from "../fields/links.ts";
import { TEXT_KEYS } from "../fields/wording.ts";

/** What trackers and people call the columns that mean a field. Earlier names are preferred. */
const NAMES = {
  id: "issuekey clavedeincidencia chavedoitem vorgangsschlussel id key taskid storyid ticketid issueid itemid workitemid workitemkey featureid usid ref # no nr number",
  title:
    "title summary taskname tasktitle issuetitle storytitle cardname name subject task workitem actionitem titulo titre titel zusammenfassung resumen tarea tarefa tache aufgabe",
  description:
    "description taskdescription carddescription cuerpo descripcion descricao descrizione beschreibung",
  status: "status state taskstatus currentstatus storystatus estado statut etat stato zustand",
  priority: "priority prioridad prioridade priorite prioritat",
  acceptanceCriteria:
    "acceptancecriteria criteriosdeaceptacion criteriosdeaceitacao criteresdacceptation akzeptanzkriterien",
};
type Role = keyof typeof NAMES;

const NEEDS = [
  ...DEPENDENCY_KEYS,
  ..."inwardissuelinkblocks inwardissuelinkblocker isblockedby blockedbydependencies dependency predecessors predecessor dependencias dependede dependances abhangigkeiten".split(
    " ",
  ),
];
const BLOCKS = ["blocks", "blocking", "outwardissuelinkblocks", "outwardissuelinkblocker"];
const OTHER_KEYS = "type issuetype assignee owner labels notes estimate epic sprint phase".split(
  " ",
);
const TEXT_NAMES = new Set([...TEXT_KEYS, ...namesOf("title"), ...namesOf("description"), "item"]);
const KNOWN = new Set([
  ...Object.values(NAMES).flatMap((names) => names.split(" ")),
  ...[TEXT_KEYS, MARK_KEYS, NEEDS, BLOCKS, PARENT_KEYS, OTHER_KEYS].flat(),
]);

/** `Custom field (Acceptance Criteria)`, `Done?` and `Título` as `plainKey` would have them. */
export function columnKey(name: string): string {
  const bare = name.trim().replace(/^custom field \((.*)\)$/i, "$1");
  return plainKey(bare.normalize("NFD").replace(/[\p{M}().?:*'’]/gu, ""));
}

export function namesText(name: string): boolean {
  return TEXT_NAMES.has(columnKey(name));
}

export function isKnownColumn(name: string): boolean {
  return KNOWN.has(columnKey(name));
}

/** The field that each column fills. Columns that hold links share theirs. */
export function fieldsOf(names: readonly string[]): string[] {
  const keys = names.map(columnKey);
  const fields = names.map((name, index) => {
    const key = keys[index] ?? "";
    if (NEEDS.includes(key)) return "dependsOn";
    if (BLOCKS.includes(key)) return "blocks";
    if (PARENT_KEYS.includes(key)) return "parent";
    if (key === "") return `column ${index + 1}`;
    // A second "Status" is only text.
    const isRepeat = keys.indexOf(key) < index;
    return isRepeat ? `${name.trim()} ${index + 1}` : MARK_KEYS.includes(key) ? key : name.trim();
  });
  for (const role of Object.keys(NAMES) as Role[]) {
    const [chosen] = namesOf(role).flatMap((key) => (keys.includes(key) ? keys.indexOf(key) : []));
    if (chosen === undefined) continue;
    const rival = fields.findIndex((field) => plainKey(field) === plainKey(role));
    if (rival >= 0) fields[rival] = `other ${role}`;
    fields[chosen] = role;
  }
  const item = keys.indexOf("item");
  if (item >= 0 && !fields.includes("title")) fields[item] = "title";
  return fields;
}

function namesOf(role: Role): string[] {
  return NAMES[role].split(" ");
}
