import { parseDuration } from "../duration.ts";
import type { PlanTask } from "../plan.ts";
import type { Warn } from "../reading.ts";
import { quote } from "../text.ts";
import { type Fields, isText, itemsOf } from "./fields.ts";
import { asProse } from "./prose.ts";

type Overrides = Pick<PlanTask, "agent" | "model" | "timeBox" | "attempts" | "guard" | "files">;

export interface OverrideRules {
  /** In another tool's file, `agent` may be a role, `model` a table and `attempts` a count so far. */
  isOwnFormat: boolean;
  countsAttempts: boolean;
}

const GUARDS = ["reject", "warn", "off"];
const COUNTER_COMPANIONS = ["maxattempts", "lastattempt", "lastattemptat", "lasterror"];

/** Whether `attempts` is a record that some tool keeps, and so no limit. */
export function countsAttempts(tasks: readonly Fields[]): boolean {
  return tasks.some((task) => {
    const attempts = task.find("attempts")?.value;
    if (attempts === undefined) return false;
    return (
      attempts.kind === "list" ||
      task.peek("attempts") === "0" ||
      COUNTER_COMPANIONS.some((key) => task.has(key))
    );
  });
}

/** What is not taken as an override stays unread, and reaches the agent as text. */
export function readOverrides(task: Fields, rules: OverrideRules, remark: Warn): Overrides {
  function checked(
    key: string,
    expected: string,
    isValid: (text: string) => boolean,
  ): string | undefined {
    const text = task.peek(key).toLowerCase();
    const entry = task.takeIf([key], () => rules.isOwnFormat || isValid(text));
    if (entry !== undefined && !isValid(text)) throw task.invalidSetting(entry, expected);
    return entry && text;
  }
  function isHonoured(key: string): boolean {
    if (!rules.isOwnFormat && task.peek(key) !== "") {
      remark(
        `${quote(key)} is a setting only in Pawl's own format. Here it is text for the agent.`,
      );
    }
    return rules.isOwnFormat;
  }
  function name(key: string): string | undefined {
    return isHonoured(key) && task.takeIf([key], isText) ? task.peek(key) : undefined;
  }

  const agent = name("agent");
  const model = name("model");
  const timeBox = checked(
    "timebox",
    'a duration such as "90s", "20m" or "1h30m"',
    (text) => parseDuration(text) !== null,
  );
  const guard = checked("guard", '"reject", "warn" or "off"', (text) => GUARDS.includes(text));
  if (rules.isOwnFormat && rules.countsAttempts && task.has("attempts")) {
    remark('"attempts" looks like a count of tries so far, so it sets no limit.');
  }
  const attempts =
    !rules.countsAttempts && isHonoured("attempts")
      ? checked("attempts", "a whole number from 1 up, or leave it out", isCount)
      : undefined;
  const files = task.takeIf(["files", "targetfiles"], (value) => itemsOf(value).every(isText));
  return {
    ...(agent !== undefined && { agent }),
    ...(model !== undefined && { model }),
    ...(timeBox !== undefined && { timeBox }),
    ...(attempts !== undefined && { attempts: Number(attempts) }),
    ...(guard !== undefined && { guard }),
    ...(files !== undefined && { files: itemsOf(files.value).map(asProse) }),
  };
}

function isCount(text: string): boolean {
  return Number.isSafeInteger(Number(text)) && Number(text) > 0;
}
