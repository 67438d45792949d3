import { PlanError } from "../error.ts";
import { Fields, isMap } from "../fields/fields.ts";
import { translateStatus } from "../fields/status-words.ts";
import type { Listed } from "../list/task-list.ts";
import type { Reading, SpecReader, Warn } from "../reading.ts";
import { readListed } from "../structured.ts";
import { parse } from "../syntax/parse.ts";
import { entryOf, textNode, type Entry, type MapNode, type Node } from "../syntax/tree.ts";
import { someOf } from "../text.ts";
import { storyFinder } from "./stories.ts";

const LIST = /^["']?development[_-]status["']?:[ \t]*(?:#[^\r\n]*)?[\r\n]/im;
/** An epic's own line, and its retrospective, are no work for an agent. */
const NO_STORY = /^epic-(?:[\w.]+|[a-z]+-\d+)$|(?:^|-)retro(?:spective)?$/i;
const NUMBERS = /^(?:story-)?(\d+[a-z]?)[-.](\d+[a-z]?(?:[-.]\d+(?=-))?)(?:-|$)/i;

export function isSprintStatus(text: string): boolean {
  // Markdown may show such a list in a code block.
  return LIST.test(text) && !/^```/m.test(text.trim().replace(/^```\w*|```$/g, ""));
}

/** BMAD's list of stories and their states. What a story asks for is in other files. */
export function readSprintStatus(text: string, warn: Warn, readSpec?: SpecReader): Reading {
  const tree = parse(text);
  const header = isMap(tree.root) ? new Fields(tree.root, "The plan", text) : null;
  const list = header?.take("developmentstatus")?.value;
  const entries = list && isMap(list) ? list.entries : [];
  const stories = entries.filter(({ key }) => !NO_STORY.test(key));
  if (!header || stories.length === 0) {
    throw new PlanError(
      'The plan has no stories under "development_status".',
      'Add a line such as "1-1-add-a-pager: backlog", or run BMAD\'s sprint planning.',
    );
  }

  const needs = header.takeIf(["storydependencies", "dependencies"], isMap)?.value;
  const tasks = stories.map((story, index): Listed => {
    const node = mapOf(story, needs);
    const owner = `Story ${index + 1}`;
    translateStatus(node, new Fields(node, owner, text));
    return { name: story.key, groups: [], fields: new Fields(node, owner, text) };
  });
  const find = readSpec && storyFinder(header.peek("storylocation"), readSpec);
  for (const key of ["projectkey", "trackingsystem", "storylocation"]) header.take(key);
  const dialect = { format: "bmad", mark: { key: "status", value: "done" }, isExport: true };
  const reading = readListed(
    tree,
    { key: null, tag: null, headers: [header], tasks },
    dialect,
    warn,
  );

  const bare: string[] = [];
  for (const task of find ? reading.tasks : []) {
    const key = task.declaredId ?? "";
    const story = find?.(key, NUMBERS.exec(key)?.slice(1) ?? []);
    const { title, description, acceptanceCriteria } = task;
    // A story file is written and edited as the sprint goes, so only the key says which task this is.
    if (story) Object.assign(task, story, { ownText: { title, description, acceptanceCriteria } });
    else if (!task.done && description === "") bare.push(key);
  }
  if (bare.length > 0)
    warn(`No story file or epic was found for ${someOf(bare)}, so the agent gets only the title.`);
  const inReview = tasks.filter(({ fields }) => /review/i.test(fields.peek("status")));
  if (inReview.length > 0) {
    const keys = someOf(inReview.map(({ name }) => name ?? ""));
    warn(`Stories in review count as open: ${keys}. Set one to "done" to leave it alone.`);
  }
  return reading;
}

/** A story is `key: status`, or has fields of its own under its key. */
function mapOf({ key, value }: Entry, needs: Node | undefined): MapNode {
  const own = isMap(value) ? value.entries : [entryOf("status", value)];
  const words = key.replace(NUMBERS, "").replace(/[-_]+/g, " ") || `story ${key}`;
  const title = textNode(words.charAt(0).toUpperCase() + words.slice(1), value.start);
  const needed = needs && isMap(needs) ? needs.entries.find((one) => one.key === key) : undefined;
  const entries = [
    ...(own.some((entry) => entry.key === "title") ? [] : [entryOf("title", title)]),
    ...own,
    ...(needed ? [entryOf("blockedBy", needed.value)] : []),
  ];
  return Object.assign(isMap(value) ? value : { start: value.start, end: value.end }, {
    kind: "map" as const,
    entries,
  });
}
