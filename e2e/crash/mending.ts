import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { cli, createFolder, createProject, planOf, verify } from "../support/project.ts";
import { claimFile } from "./preload/claim-file.mjs";
import { readTrace, watched, type Order } from "./run-to-point.ts";

const mostRounds = 30;

/** Attempt 1 is nearly right. A later one mends it, and fails if it finds anything but those files. */
const agent = `case $PAWL_TASK_ID/$PAWL_ATTEMPT in
  T1/1) echo draft > work; touch broken;;
  T1/*) [ "$(cat work)" = draft ] && rm broken && echo mended >> work || touch "$SCRATCH/wrong-seed"
    [ -z "$SIGNAL_MIDWAY" ] || { kill -s USR2 "$SIGNAL_MIDWAY"; exec sleep 600; };;
  *) touch other;;
esac`;

/** One project, whose first task is landed and taken back again and again. */
class Mending {
  readonly project = createProject({ "prd.json": planOf(2) });
  kills = 0;
  readonly found = new Set<string>();
  readonly covered = new Set<string>();
  readonly #plain = this.project.program;
  readonly #history = ["T2"];

  async begin() {
    const { exitCode } = await this.project.run(
      agent,
      ...verify,
      "--attempts",
      "1",
      "--keep-going",
    );
    expect(exitCode).toBe(2);
  }

  async byHand(order: Order) {
    const { project } = this;
    const { stdout: folder } = await project.exits(0, "open", "T1", "--from", "1");
    fs.rmSync(`${folder}/broken`);
    project.write({ [`${folder}/work`]: "by hand\n" });
    const calls = project.calls();
    await this.#repeat(order, ["done", "T1"], "has landed already");
    await this.#expect("T1", "committed");
    expect([project.show("work"), project.calls(), fs.existsSync(folder)]).toEqual([
      "by hand\n",
      calls,
      false,
    ]);
  }

  async seeded(order: Order) {
    const { project } = this;
    await project.exits(0, "retry", "T1", "--from", "1");
    await this.#repeat(order, ["run"]);
    await this.#expect("T1", "committed");
    expect(project.show("work")).toBe("draft\nmended\n");
    expect(fs.existsSync(`${project.scratch}/wrong-seed`)).toBe(false);
  }

  async undo(order: Order) {
    await this.#repeat(order, ["undo", "T1"], "it has not landed");
    await this.#expect("undo T1", "pending");
    expect((await this.project.status()).state).toBe("stopped");
    expect(this.project.filesOn()).toEqual([
      "README.md",
      "agent-progress.txt",
      "other",
      "prd.json",
    ]);
  }

  /** Until it is not killed. If a kill came after its work was done, it says `needless`. */
  async #repeat(order: Order, args: string[], needless?: string) {
    const { project } = this;
    project.program = [process.execPath, ...watched, cli];
    project.env.CRASH_ORDER = JSON.stringify(order);
    project.env.CRASH_TRACE = path.join(project.scratch, "trace");
    for (let wasKilled = false; ; wasKilled = true, this.kills++) {
      const { exitCode, stderr } = await project.pawl(...args);
      const { found, killed } = readTrace(project);
      for (const point of found) this.found.add(point);
      for (const point of killed) this.covered.add(point);
      if (killed.length > 0) continue;
      if (!(wasKilled && needless && stderr.includes(needless))) expect(exitCode, stderr).toBe(0);
      break;
    }
    project.program = this.#plain;
  }

  /** The branch has gained exactly that commit, and the plan and the database agree with it. */
  async #expect(commit: string, state: string) {
    const { project } = this;
    this.#history.push(commit);
    const format = "--format=%(trailers:key=Pawl-Task,key=Pawl-Undo,separator=)";
    const log = project.git("log", "--reverse", format, "pawl/prd").split("\n").filter(Boolean);
    expect(
      log.map((line) => line.replace("Pawl-Task: ", "").replace("Pawl-Undo:", "undo")),
    ).toEqual(this.#history);
    expect(JSON.parse(project.show("prd.json")).tasks[0].passes).toBe(state === "committed");
    expect(await project.states()).toEqual({ T1: state, T2: "committed" });
  }
}

/**
 * Kills the steps at each crash point that `isOwed`, once. One of the steps is under test, and the other
 * only brings the task back to where that one starts.
 */
export async function sweepMending(
  step: "undo" | "byHand" | "seeded",
  isOwed: (point: string) => boolean,
) {
  const mending = new Mending();
  const claims = createFolder().dir;
  const round = async (order: Order) => {
    const found = new Set<string>();
    for (const each of [step === "undo" ? "byHand" : step, "undo"] as const) {
      mending.found.clear();
      await mending[each](each === step ? order : {});
      if (each === step) for (const point of mending.found) found.add(point);
    }
    return [...found];
  };
  await mending.begin();
  // The first round starts from a blocked task and a moved tip, and the later ones are all alike.
  await round({});
  const all = await round({});
  for (const point of all.filter((each) => !isOwed(each)))
    fs.writeFileSync(claimFile(claims, point), "");

  const listed = all.filter(isOwed);
  const missed = () => listed.filter((point) => !mending.covered.has(point));
  for (let count = 0; count < mostRounds && missed().length > 0; count++) await round({ claims });
  mending.project.git("fsck", "--no-dangling");
  return { listed, missed: missed(), kills: mending.kills };
}
