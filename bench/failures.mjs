import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { duration, medians, timed } from "./measure.mjs";

const [tasks, attempts, mostMs] = [5000, 3, 1000];
const engine = fileURLToPath(new URL("../packages/engine/", import.meta.url));

/** Grouping a run's blocked tasks, from opening the database on. Each has real tools' diagnostics. */
export async function failures(rounds) {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-bench-"));
  // No run could block so many tasks in good time, so the engine's own modules fill the database.
  const server = { middlewareMode: true, ws: false, watch: null };
  const vite = await createServer({ root: engine, configFile: false, cacheDir: dir, server });
  try {
    const load = (file) => vite.ssrLoadModule(path.join(engine, file));
    const { Store } = await load("src/store/store.ts");
    const { readFailures } = await load("src/reports/failures.ts");
    const file = path.join(dir, "pawl.db");
    await fill(new Store(file), load);
    const [ms] = await medians(rounds, () =>
      timed(() => {
        const store = new Store(file);
        const { groups } = readFailures(store, { id: "run" });
        store.close();
        if (groups.flatMap((group) => group.tasks).length !== tasks || groups.length > 50)
          throw new Error(`The tasks fell into ${groups.length} groups.`);
      }),
    );
    return [
      {
        workload: `Grouping ${tasks} blocked tasks with ${attempts} attempts each`,
        baseline: "",
        pawl: duration(ms),
        result: "",
        target: duration(mostMs),
        met: ms <= mostMs,
      },
    ];
  } finally {
    await vite.close();
    fs.rmSync(dir, { recursive: true });
  }
}

async function fill(store, load) {
  const { appendEvent } = await load("src/store/events.ts");
  const { insertRun } = await load("src/store/runs.ts");
  const { saveTask } = await load("src/store/tasks.ts");
  const made = await load("test/samples.ts");
  const real = JSON.parse(fs.readFileSync(path.join(engine, "test/fixtures/excerpts.json")));
  const outputs = Object.values(real).map((runs) => runs.at(-1));

  store.write(() => {
    insertRun(store, made.runRow("run"));
    for (let number = 0; number < tasks; number++) {
      const taskId = `T${number}`;
      const { file, command, excerpt } = outputs[number % outputs.length];
      const own = (text) => text.replaceAll("userList", `userList${number}`);
      const failure = { ...made.redRung, command: own(command), excerpt: own(excerpt) };
      const note = own(excerpt).padEnd(1500, ".");
      const events = Array.from({ length: attempts }, (_, index) => index + 1).flatMap(
        (attempt) => [
          made.started(attempt),
          made.worked(attempt, { summary: "It is converted. ".repeat(30) }),
          made.built("candidate", "tip", attempt),
          { ...made.checked("candidate", { attempt }), red: failure },
          { type: "candidate.failed", attempt, checks: [], failure },
          { type: "note.written", attempt, note, allowance: attempts },
        ],
      );
      for (const event of events) appendEvent(store, "run", number, { ...event, taskId });
      const spec = made.spec(taskId, { files: [own(file)] });
      saveTask(store, "run", made.taskAfter(spec, events, number));
    }
  });
  store.close();
}
