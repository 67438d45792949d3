import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import {
  cli,
  createFolder,
  createProject,
  planOf,
  verify,
  type Project,
} from "../support/project.ts";
import { readTrace, watched, type Order } from "./run-to-point.ts";

const agent = "echo new > edited; rm -r gone; mkdir made; echo new > made/file";
const mostRounds = 40;

/** A complete run, whose checkout has work of the user's and an edited plan. */
async function readyToMerge() {
  const project = createProject({ "prd.json": planOf(1), edited: "old\n", "gone/file": "old\n" });
  expect((await project.run(agent, ...verify)).exitCode).toBe(0);
  return { project, base: project.git("rev-parse", "main") };
}

function startOver(project: Project, base: string) {
  project.git("reset", "-q", "--hard", base);
  project.write({
    staged: "Staged\n",
    "README.md": "Edited\n",
    untracked: "Mine\n",
    "prd.json": planOf(2),
  });
  project.git("add", "staged");
}

async function mergeToPoint(project: Project, order: Order) {
  project.program = [process.execPath, ...watched, cli];
  project.env.CRASH_ORDER = JSON.stringify(order);
  project.env.CRASH_TRACE = path.join(project.scratch, "trace");
  const { exitCode, stderr } = await project.pawl("merge");
  const trace = readTrace(project);
  if (trace.killed.length === 0) expect(exitCode, stderr).toBe(0);
  return trace;
}

function expectMerged(project: Project) {
  expect(project.git("rev-parse", "main")).toBe(project.git("rev-parse", "pawl/prd"));
  expect(project.git("status", "-s")).toBe(" M README.md\n M prd.json\nA  staged\n?? untracked");
  expect(project.read("prd.json")).toBe(planOf([{ passes: true }, {}]));
  const left = fs.readdirSync(path.join(project.dir, ".git"), {
    recursive: true,
    encoding: "utf8",
  });
  expect(left.filter((name) => /\.lock$|^pawl-switch/.test(name))).toEqual([]);
}

/** Kills `pawl merge` at each of its crash points once. Most kills are also kills in recovery. */
export async function sweepMerge() {
  const { project, base } = await readyToMerge();
  const claims = createFolder().dir;
  startOver(project, base);
  const listed = [...new Set((await mergeToPoint(project, {})).found)];
  expectMerged(project);

  const covered = new Set<string>();
  let kills = 0;
  for (let round = 0; round < mostRounds && !listed.every((point) => covered.has(point)); round++) {
    startOver(project, base);
    for (; ; kills++) {
      const { killed } = await mergeToPoint(project, { claims });
      if (killed.length === 0) break;
      for (const point of killed) covered.add(point);
    }
    expectMerged(project);
  }
  project.git("fsck", "--no-dangling");
  return { listed, covered, kills };
}
