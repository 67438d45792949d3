import fs from "node:fs";
import path from "node:path";
import { compileCondition, compileTemplate } from "./expression.mjs";
import { findAncestors } from "./graph.mjs";
import { InputError } from "./input-error.mjs";
import { parseYaml } from "./yaml.mjs";

const jobKeys = [
  "run",
  "needs",
  "if",
  "env",
  "cwd",
  "retries",
  "retry-delay",
  "timeout",
  "allow-failure",
];
const seconds = /^\d*\.?\d+$/;

/** The file's jobs, in its order, checked and with their expressions compiled. */
export function loadPipeline(file) {
  const root = mapping(parseYaml(readFile(file)), "the pipeline", ["env", "jobs"]);
  const shared = { sharedEnv: Object.fromEntries(variables(root)), folder: path.dirname(file) };
  const jobs = [...mapping(root.get("jobs"), "jobs")].map(([id, fields]) =>
    inJob(id, () => readJob(id, fields, shared)),
  );
  const ancestors = findAncestors(jobs);
  return jobs.map((job) => inJob(job.id, () => compileJob(job, ancestors.get(job.id))));
}

function readFile(file) {
  try {
    return fs.readFileSync(file, "utf8");
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${error.code}`);
  }
}

function readJob(id, fields, { sharedEnv, folder }) {
  if (!/^[a-z][\w-]*$/i.test(id)) throw new InputError("not a valid id");
  mapping(fields, "the job", jobKeys);
  const commands = texts(fields, "run");
  if (commands.length === 0) throw new InputError("run needs a command");
  const timeout = text(fields, "timeout", seconds);
  if (Number(timeout) === 0) throw new InputError("timeout must be above 0");
  return {
    id,
    commands,
    sharedEnv,
    needs: texts(fields, "needs"),
    condition: text(fields, "if") ?? "success()",
    env: variables(fields),
    cwd: path.resolve(folder, text(fields, "cwd") ?? "."),
    retries: Number(text(fields, "retries", /^\d+$/) ?? 0),
    retryDelayMs: Number(text(fields, "retry-delay", seconds) ?? 0) * 1000,
    timeoutMs: timeout && Math.ceil(Number(timeout) * 1000),
    allowFailure: text(fields, "allow-failure", /^(true|false)$/) === "true",
  };
}

function compileJob(job, ancestors) {
  return {
    ...job,
    ancestors,
    condition: compileCondition(job.condition, ancestors),
    env: job.env.map(([name, value]) => [name, compileTemplate(value, ancestors)]),
  };
}

function inJob(id, read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`job ${id}: ${error.message}`) : error;
  }
}

function mapping(value, name, keys) {
  if (!(value instanceof Map)) throw new InputError(`${name} must be a mapping`);
  const unknown = keys && [...value.keys()].find((key) => !keys.includes(key));
  if (unknown) throw new InputError(`unknown key ${unknown}`);
  return value;
}

function variables(fields) {
  const env = mapping(fields.get("env") ?? new Map(), "env");
  return [...env.keys()].map((name) => [name, text(env, name)]);
}

function text(fields, key, pattern = /^/) {
  const value = fields.get(key);
  if (value === undefined || (typeof value === "string" && pattern.test(value))) return value;
  throw new InputError(`${key} has a bad value`);
}

function texts(fields, key) {
  const values = [fields.get(key) ?? []].flat();
  if (values.every((value) => typeof value === "string" && value.trim())) return values;
  throw new InputError(`${key} must be a text or a list of texts, none of them empty`);
}
