import fs from "node:fs";
import path from "node:path";
import { doTask, type Project } from "./project.ts";

const result = (fields: string) =>
  `printf '%s\\n' "{\\"type\\":\\"result\\",${fields.replaceAll('"', '\\"')}}"`;
const tokens =
  '"modelUsage":{"m":{"inputTokens":100,"cacheReadInputTokens":800,"outputTokens":100}}';

/** Shell text that ends a call as Claude Code would. A call uses 1,000 tokens. */
export const ends = {
  finished: (message = "Done", cost: number | null = 1) =>
    result(`"is_error":false,"result":"${message}","total_cost_usd":${cost},${tokens}`),
  outage: result('"is_error":true,"api_error_status":529,"result":"Overloaded"'),
  limited: (seconds: number) =>
    [
      `echo '{"type":"rate_limit_event","rate_limit_info":{"status":"rejected","resetsAt":'$(($(date +%s) + ${seconds}))'}}'`,
      result('"is_error":true,"api_error_status":429,"result":"Limit reached"'),
    ].join("; "),
};

/** Ends a call as Claude Code would in a session, which is named after the call that began it. */
export const inSession = [
  'ID=${RESUMED:-$PAWL_TASK_ID-$PAWL_ATTEMPT}; echo "$ID $PAWL_TASK_ID $PWD" >> "$SCRATCH/sessions"',
  'N=$(grep -c "^$ID " "$SCRATCH/sessions")',
  `echo '{"type":"result","is_error":false,"session_id":"'$ID'","total_cost_usd":'$N',"modelUsage":{"m":{"inputTokens":'$N'}}}'`,
].join("; ");

export const works = `${doTask}; ${ends.finished()}`;

/**
 * Puts a `claude` on the PATH that runs the first script whose shell pattern matches
 * `ROLE:MODEL:TASK/ATTEMPT`, and else does the task. `project.calls()` lists them in that form.
 * `$RESUMED` is the session that it was asked to resume.
 */
export function standIn(project: Project, scripts: Record<string, string> = {}) {
  const bin = path.join(project.scratch, "bin");
  const program = [
    "#!/bin/sh",
    'echo "$*" >> "$SCRATCH/arguments"',
    'while [ $# -gt 0 ]; do [ "$1" = --model ] && MODEL=$2; [ "$1" = --resume ] && RESUMED=$2; shift; done',
    'CALL="$PAWL_ROLE:$MODEL:$PAWL_TASK_ID/$PAWL_ATTEMPT"',
    'cat > "$SCRATCH/$PAWL_ROLE-prompt"; echo "$CALL" >> "$SCRATCH/calls"',
    'case "$CALL" in',
    ...Object.entries(scripts).map(([pattern, script]) => `${pattern}) ${script};;`),
    `*) ${works};;`,
    "esac",
  ];
  fs.mkdirSync(bin, { recursive: true });
  fs.writeFileSync(path.join(bin, "claude"), `${program.join("\n")}\n`, { mode: 0o755 });
  if (!project.env.PATH?.startsWith(bin))
    project.env.PATH = [bin, project.env.PATH].join(path.delimiter);
}
