import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import {
  changedFiles,
  editTree,
  entriesAt,
  filesAt,
  pawlAuthor,
  writeBlob,
  writeCommit,
} from "@pawl/git";
import { onTestFinished } from "vitest";
import { Home } from "../src/home.ts";
import { openProject } from "../src/run/open-project.ts";
import { interruptedWork } from "../src/ports/runner.ts";
import { mergeRun } from "../src/run/merge.ts";
import { prepareRun } from "../src/run/prepare.ts";
import { startRun } from "../src/run/start.ts";
import { listRuns } from "../src/store/runs.ts";
import { Store } from "../src/store/store.ts";
import { listTasks } from "../src/store/tasks.ts";
import { rungFacts, settingsWith, toyCode } from "./samples.ts";

/**
 * The whole engine on a real repository and database, with no process but git. An agent is a function
 * that gives the files to write, or with null to remove. A rung is one that gives what is wrong.
 */
export async function createProject({
  tasks,
  files = {},
  rungs = { test: () => [] },
  findings = () => [],
  detected = {},
  judge = () => "",
}) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-engine-")));
  const root = path.join(dir, "project");
  const env = { PATH: process.env.PATH, HOME: dir };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...args], {
      cwd: root,
      env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const plan = tasks.map((task, index) => ({
    id: `T${index + 1}`,
    title: `Task ${index + 1}`,
    ...task,
  }));
  fs.mkdirSync(root);
  for (const [name, text] of Object.entries({
    "prd.json": JSON.stringify({ tasks: plan }),
    ...files,
  })) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  git("init", "-b", "main");
  git("add", "-A");
  git("commit", "-m", "Start");

  const home = new Home(dir);
  const store = new Store(":memory:");
  const parts = { home, store, clock: Date.now, announce() {} };
  const repository = await openProject({ home, store, env }, root);
  onTestFinished(() => {
    store.close();
    fs.rmSync(dir, { recursive: true, force: true });
  });

  async function commitOn(parent, edits) {
    const entries = new Map();
    for (const [name, text] of Object.entries(edits))
      entries.set(
        name,
        text === null ? null : { mode: "100644", id: await writeBlob(repository.git, text) },
      );
    const tree = await editTree(repository.git, parent, entries);
    return writeCommit(repository.git, pawlAuthor, { tree, parents: [parent], message: "An edit" });
  }

  const [calls, climbs, prompts] = [[], [], []];
  const runnerOf = (agent) => ({
    usesThisHost: false,
    async work({ start, prompt, variables: { PAWL_TASK_ID: id, PAWL_ATTEMPT: attempt } }) {
      calls.push(`${id}/${attempt}`);
      prompts.push(prompt);
      const edits = await agent(id, Number(attempt));
      const change = { commit: await commitOn(start, edits), files: Object.keys(edits) };
      return { ...interruptedWork, ending: { kind: "finished" }, message: "Trust me.", change };
    },
    async consult({
      role,
      prompt,
      commit,
      variables: { PAWL_TASK_ID: id, PAWL_ATTEMPT: attempt },
    }) {
      calls.push(`${role} ${id}/${attempt}`);
      prompts.push(prompt);
      const said = judge(id, Number(attempt), [
        ...(await entriesAt(repository.git, commit)).keys(),
      ]);
      const answer = typeof said === "string" ? { message: said } : said;
      return { ...interruptedWork, ending: { kind: "finished" }, ...answer };
    },
    async check({ commit, parent, rungs: wanted, everyRung, variables }) {
      const names = [...(await entriesAt(repository.git, commit)).keys()];
      const changed = await changedFiles(repository.git, parent, commit);
      const facts = [];
      for (const rung of wanted) {
        climbs.push(`${rung.name} ${variables.PAWL_TASK_ID || "tip"}`);
        const said = await rungs[rung.run]({
          names,
          changed,
          read: (name) => filesAt(repository.git, commit).read(name),
          rung,
        });
        const { wrong = said, ...rest } = Array.isArray(said) ? {} : said;
        facts.push(rungFacts(rung, wrong, rest));
        if (wrong.length > 0 && !everyRung) break;
      }
      return { kind: "checked", facts };
    },
  });
  const verifier = {
    hasManifest: () => true,
    untestedParts: async () => [],
    detect: async () => ({
      rungs: [],
      setup: [],
      fix: [],
      port: null,
      toolchains: [],
      ...detected,
    }),
    code: toyCode,
    readsChanged: async () => true,
    guard: async (change) => findings(change),
    // Files that end in .test are the tests.
    async separate({ files: changed }) {
      const paths = changed
        .map(({ from, to }) => to ?? from)
        .filter((name) => name.endsWith(".test"));
      const swap = { paths, texts: {}, needless: [] };
      return { oldChecks: swap, newTests: swap };
    },
  };

  return {
    git,
    store,
    calls,
    climbs,
    prompts,
    /** One invocation. Gives the run's status, with the events that it logged. */
    async run(agent, extra = {}, onEvent = () => {}) {
      const ladder = Object.keys(rungs).map((name) => ({ name, run: name }));
      const query = { planFile: "prd.json", mode: "plan", accepts: () => true, push: false };
      const settings = settingsWith({ ladder, progressLog: false, ...extra });
      const prepared = await prepareRun(
        { ...parts, verifier },
        repository,
        query,
        async () => settings,
      );
      const events = [];
      const listener = { onEvent: (event) => (events.push(event), onEvent(event)) };
      const kept = { flags: {}, hooks: [], handover: null, callbackUrl: null };
      const { status } = await startRun(prepared, {
        ...parts,
        runner: runnerOf(agent),
        listener,
        kept,
      }).finished;
      return { ...status, events };
    },
    /** What it takes to climb outside a run, and a child of main with those edits. */
    async experiment(edits, extra = {}) {
      const ladder = Object.keys(rungs).map((name) => ({ name, run: name }));
      const settings = settingsWith({ ladder, ...extra });
      const parent = git("rev-parse", "main");
      const watch = { signal: new AbortController().signal, onProgress() {} };
      const runner = runnerOf(() => ({}));
      const given = { repository, store, settings, verifier, runner, watch };
      return { given, parent, candidate: edits && (await commitOn(parent, edits)) };
    },
    /** As `pawl merge` does, with the ladder that `extra` gives. */
    async merge(extra = {}) {
      const { given } = await this.experiment(null, { progressLog: false, ...extra });
      const [row] = listRuns(store);
      return mergeRun({ ...parts, ...given, row, tasks: listTasks(store, row.id), onNotice() {} });
    },
    landed: () =>
      git("log", "--reverse", "--format=%(trailers:key=Pawl-Task,valueonly)", "main..pawl/prd")
        .split("\n")
        .filter(Boolean),
    /** A person commits a file to the run branch. */
    commitByHand(name, text = "") {
      const folder = path.join(dir, "by-hand");
      git("worktree", "add", "--detach", folder, "pawl/prd");
      fs.writeFileSync(path.join(folder, name), text);
      git("-C", folder, "add", "-A");
      git("-C", folder, "commit", "-m", "By hand");
      git("branch", "-f", "pawl/prd", git("-C", folder, "rev-parse", "HEAD"));
      git("worktree", "remove", folder);
    },
  };
}

export const ownFile = (id) => ({ [`${id}.txt`]: id });
export const unlessBroken = ({ names }) => names.filter((name) => name.startsWith("broken"));
