import { tableOf } from "../toml.ts";
import { commandsOfJob, type CiCommand } from "./job.ts";

type Table = Record<string, unknown>;

/** A job with one of these needs more than the project has, or depends on what is not read here. */
const RULES_OUT = [
  "services",
  "environment",
  "secrets",
  "id_tokens",
  "release",
  "extends",
  "rules",
  "only",
  "when",
  "allow_failure",
];

/** The commands of the jobs in a `.gitlab-ci.yml` that run for every change. */
export function gitlabCommands(pipeline: Table): CiCommand[] {
  const defaults = {
    services: pipeline.services,
    before_script: pipeline.before_script,
    ...tableOf(pipeline.default),
  };
  return Object.entries(pipeline).flatMap(([name, own]) => {
    const job: Table = { ...defaults, ...tableOf(own) };
    if (name.startsWith(".") || !job.script || RULES_OUT.some((key) => job[key])) return [];
    const variables = Object.entries({ ...tableOf(pipeline.variables), ...tableOf(job.variables) });
    // All of a job's lines run in one shell.
    const lines = [job.before_script, job.script]
      .flat(3)
      .filter((line) => typeof line === "string");
    const env = Object.fromEntries(
      variables.filter((entry): entry is [string, string] => typeof entry[1] === "string"),
    );
    return commandsOfJob([{ script: lines.join("\n"), folder: "", env, isUsable: true }]);
  });
}
