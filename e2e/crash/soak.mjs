// Reads the soak's flags and hands over to Vitest, since Node 20 cannot run TypeScript.
import fs from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

function refuse(message) {
  console.error(
    `${message}\nUsage: npm run soak -- [[--kills N] [--jobs N] [--parallel N] [--workload NAME]... | --exhaustive] [--seed S]`,
  );
  process.exit(64);
}

function readFlags() {
  const options = {
    kills: { type: "string", default: "1000" },
    jobs: { type: "string" },
    parallel: { type: "string" },
    workload: { type: "string", multiple: true },
    seed: { type: "string", default: "1" },
    exhaustive: { type: "boolean", default: false },
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

const flags = readFlags();
for (const name of ["kills", "jobs", "parallel"])
  if (!/^[1-9]\d*$/.test(flags[name] ?? "1")) refuse(`--${name} takes a whole number above 0.`);
for (const name of ["jobs", "parallel", "workload"])
  if (flags.exhaustive && flags[name])
    refuse(`--exhaustive repeats one run instant by instant, which --${name} does not allow.`);
if (process.platform !== "linux")
  refuse("The soak looks for processes in /proc, so it needs Linux.");

const widths = flags.parallel ? [Number(flags.parallel)] : [1, 3];
const jobs = flags.exhaustive ? 1 : Number(flags.jobs ?? availableParallelism());
// A job that fails makes this file, and the others stop when their projects have ended.
const stopFile = path.join(tmpdir(), `pawl-soak-${process.pid}.stop`);
// A process for each job, since one job's checks would hold up another's timers.
const projects = Array.from({ length: jobs }, (_, job) => ({
  test: {
    name: `job ${job + 1}`,
    dir: "crash",
    hookTimeout: 600_000,
    provide: { soak: { ...flags, kills: Number(flags.kills), widths, job, jobs, stopFile } },
  },
}));
const options = { projects, maxWorkers: jobs, run: true, disableConsoleIntercept: true };
const vitest = await startVitest("test", [], options);
fs.rmSync(stopFile, { force: true });

const tests = vitest.state.getTestModules().flatMap((module) => [...module.children.allTests()]);
const tally = new Map();
for (const [what, count] of tests.flatMap((test) => Object.entries(test.meta().tally ?? {})))
  tally.set(what, (tally.get(what) ?? 0) + count);
for (const [what, count] of [...tally].sort(([a], [b]) => a.localeCompare(b)))
  console.log(`${what.padEnd(36)}${count}`);
if (tally.size > 0 && !process.exitCode)
  console.log("Nothing was lost, repeated or landed red, and no process is left.");
