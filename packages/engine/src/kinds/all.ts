import { added } from "./added.ts";
import { improvement } from "./improvement.ts";
import { issue } from "./issue.ts";
import type { KindReader } from "./kind.ts";
import { merge } from "./merge.ts";
import { repair } from "./repair.ts";
import { revision } from "./revision.ts";
import { undo } from "./undo.ts";
import { whole } from "./whole.ts";

/** The first that recognises a task's stored fields is its kind. */
export const kinds: readonly KindReader[] = [
  merge,
  undo,
  repair,
  revision,
  added,
  improvement,
  whole,
  issue,
];
