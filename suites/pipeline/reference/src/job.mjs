import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { runCommand } from "./command.mjs";

export function skipped({ id }) {
  return { id, status: "skipped", attempts: 0, exitCode: null, timedOut: false, outputs: {} };
}

export async function runJob(job, env) {
  for (let attempts = 1; ; attempts++) {
    const ending = await attempt(job, { ...env, PIPELINE_ATTEMPT: String(attempts) });
    if (ending.exitCode === 0) return { id: job.id, status: "success", attempts, ...ending };
    if (attempts > job.retries) {
      return {
        id: job.id,
        status: job.allowFailure ? "allowed-failure" : "failed",
        attempts,
        ...ending,
      };
    }
    await delay(job.retryDelayMs * 2 ** (attempts - 1));
  }
}

async function attempt(job, variables) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipeline-"));
  const file = path.join(folder, "output");
  const env = { ...variables, PIPELINE_JOB: job.id, PIPELINE_OUTPUT: file };
  const deadline = job.timeoutMs && performance.now() + job.timeoutMs;
  try {
    fs.writeFileSync(file, "");
    let ending;
    for (const command of job.commands) {
      ending = await runCommand(command, { label: job.id, cwd: job.cwd, env, deadline });
      if (ending.exitCode !== 0) break;
    }
    return { ...ending, outputs: readOutputs(file) };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function readOutputs(file) {
  const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  return Object.fromEntries([...text.matchAll(/^([^=\n]+)=(.*)$/gm)].map((line) => line.slice(1)));
}
