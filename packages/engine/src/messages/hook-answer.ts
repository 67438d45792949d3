import type { HookResult } from "@pawl/git";

/** `unclear` is a failure in words that a refusal might use too, as in "ticket not found". */
export type HookAnswer =
  | { kind: "accepted" | "interrupted" }
  | { kind: "refused" | "unclear" | "broken"; said: string };

const trouble = new RegExp(
  [
    "not found|no such file|not installed|can(?:no|')t find|could(?: no|n't)t? (?:find|determine|resolve)",
    "no module named|missing (?:packages|script)|permission denied|/dev/tty|unbound variable|bad interpreter",
    "npm (?:err!|error (?:code|canceled))|ERR_[A-Z_]{4}|ENOENT|ENOTFOUND|ECONN|EAI_AGAIN|empty-rules",
    String.raw`traceback \(most|unexpected error|syntax ?error|^\s+at .+:\d+|^fatal: |no version is set`,
  ].join("|"),
  "im",
);

/** Tells a hook that refuses a message from one that cannot run. Both only exit with a failure. */
export function answerOf({ ending, output }: HookResult, message: string): HookAnswer {
  if (ending.kind === "aborted") return { kind: "interrupted" };
  if (ending.kind === "timed-out") return { kind: "broken", said: "It gave no answer in time." };
  if (ending.kind === "not-started") return { kind: "broken", said: ending.reason };
  if (ending.kind !== "exited") return { kind: "broken", said: output || "It was killed." };
  if (ending.code === 0) return { kind: "accepted" };
  const said = output || `It exited with ${ending.code}, and said nothing.`;
  if (ending.code === 126 || ending.code === 127) return { kind: "broken", said };
  // Many hooks repeat the message, which may be about a missing file.
  const own = message.split("\n").reduce((text, line) => text.replace(line, ""), output);
  return { kind: trouble.test(own) ? "unclear" : "refused", said };
}
