import { tableOf } from "../toml.ts";
import { commandsOfJob, isKnownVariable, type CiCommand, type CiStep } from "./job.ts";

type Table = Record<string, unknown>;

const SECRET = /\bsecrets\b|\bgithub\.token\b/;
/** The conditions that hold for an ordinary change on Linux, or for some leg of the matrix. */
const USUAL_CONDITION =
  /^(?:true|(?:always|success)\(\)|! ?cancelled\(\)|matrix\.[\w-]+(?: [=!]= \S+)?|runner\.os == 'Linux'|github\.repository(?:_owner)? == \S+|github\.event_name == 'pull_request'|needs\.[\w.-]+ == 'true')$/;
const OTHER_SYSTEM = /windows|macos/i;
const SERVICE_ACTION =
  /postgres|mysql|maria|mongo|redis|elastic|rabbit|kafka|compose|emulator|localstack/i;

/** The commands of a GitHub Actions workflow that checks changes. */
export function githubCommands(workflow: Table): CiCommand[] {
  if (!checksChanges(workflow.on)) return [];
  return Object.values(tableOf(workflow.jobs)).flatMap((job) => {
    const steps = stepsOf(tableOf(job), workflow);
    return commandsOfJob(steps);
  });
}

function checksChanges(on: unknown): boolean {
  const events =
    typeof on === "string" || Array.isArray(on) ? [on].flat() : Object.keys(tableOf(on));
  const { tags, branches } = tableOf(tableOf(on).push);
  const isRelease = tags !== undefined && branches === undefined;
  return events.some(
    (event) =>
      event === "pull_request" || event === "merge_group" || (event === "push" && !isRelease),
  );
}

function stepsOf(job: Table, workflow: Table): CiStep[] {
  const matrix = tableOf(tableOf(job.strategy).matrix);
  const system = JSON.stringify(job["runs-on"] ?? "");
  if (job.services || job.container || job.environment || OTHER_SYSTEM.test(system)) return [];
  if (!counts(job) || !Array.isArray(job.steps)) return [];
  const defaults = { ...runDefaults(workflow), ...runDefaults(job) };

  const all = job.steps.map(tableOf);
  const service = all.findIndex(({ uses }) => SERVICE_ACTION.test(textOf(uses)));
  return all.slice(0, service < 0 ? undefined : service).flatMap((own) => {
    const step = { ...defaults, ...own };
    if (typeof step.run !== "string") return [];
    const env = { ...tableOf(workflow.env), ...tableOf(job.env), ...tableOf(step.env) };
    const resolve = (value: unknown): string => resolved(textOf(value), { env, matrix });
    return {
      script: resolve(step.run),
      folder: resolve(step["working-directory"]),
      env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, resolve(value)])),
      isUsable:
        counts(step) &&
        /^(?:(?:ba)?sh\b|$)/.test(textOf(step.shell)) &&
        !SECRET.test([step.run, ...Object.values(env)].map(textOf).join("\n")) &&
        Object.keys(tableOf(step.env)).every(isKnownVariable),
    };
  });
}

function runDefaults({ defaults }: Table): Table {
  return tableOf(tableOf(defaults).run);
}

/** Whether a job or a step runs for an ordinary change, and fails CI when it fails. */
function counts({ if: condition = true, "continue-on-error": mayFail }: Table): boolean {
  const text = textOf(condition)
    .replace(/^\s*\$\{\{|\}\}\s*$/g, "")
    .trim();
  const isExcused =
    mayFail !== undefined && mayFail !== false && !/\bmatrix\./.test(textOf(mayFail));
  return !isExcused && USUAL_CONDITION.test(text) && !/== '(?:windows|macos)/i.test(text);
}

/** Fills in variables, and the matrix's first leg. Any other expression stays, and its `$` rules the command out. */
function resolved(text: string, { env, matrix }: { env: Table; matrix: Table }): string {
  return text.replaceAll(
    /\$\{\{\s*(env|matrix)\.([\w-]+)\s*\}\}/g,
    (whole, scope, name: string) => {
      const values = matrix[name];
      const value: unknown = scope === "env" ? env[name] : Array.isArray(values) ? values[0] : null;
      return typeof value === "object" || value === undefined ? whole : textOf(value);
    },
  );
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
