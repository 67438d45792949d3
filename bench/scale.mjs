import fs from "node:fs";
import { duration, medians, ratioRow, timed } from "./measure.mjs";
import { memoryRow, peakMegabytes } from "./memory.mjs";
import { cli, instantAgent, withProject } from "./project.mjs";

const measured = 50;
const agent = `wc -c < "$PAWL_PROMPT_FILE" >> "$HOME/prompts"; ${instantAgent}`;

/** Fifty tasks by themselves, as the first of 5,000, and as their last. */
export async function scale(rounds) {
  const [short, first, last] = [await fifty(50, 0), await fifty(5000, 0), await fifty(5000, 4950)];
  const [readMs] = await withProject({ files: 0, tasks: 50_000 }, (project) =>
    medians(rounds, () => timed(() => project.node(cli, "tasks", "--json").ended)),
  );
  const statusMs = Math.max(first.statusMs, last.statusMs);
  const promptBytes = Math.max(first.promptBytes, last.promptBytes);
  const row = (workload, baseline, pawl, target, met) => ({
    workload,
    baseline,
    pawl,
    result: "",
    target,
    met,
  });
  return [
    ratioRow(
      "Time per task: the first 50 of 5,000, against a plan of 50",
      short.taskMs,
      first.taskMs,
      2,
    ),
    ratioRow("The same for the last 50 of 5,000", short.taskMs, last.taskMs, 2),
    memoryRow("Engine memory with 5,000 tasks", Math.max(first.megabytes, last.megabytes), 300),
    row(
      "`pawl status` with 5,000 tasks",
      duration(short.statusMs),
      duration(statusMs),
      "1 s",
      statusMs < 1000,
    ),
    // Longer numbers in the ids add a few bytes.
    row(
      "The longest prompt with 5,000 tasks",
      `${short.promptBytes} bytes`,
      `${promptBytes} bytes`,
      "no growth",
      promptBytes < short.promptBytes * 1.05,
    ),
    row("Reading a plan of 50,000 tasks", "", duration(readMs), "none", true),
  ];
}

function fifty(tasks, done) {
  return withProject({ files: 200, tasks }, async (project) => {
    if (done > 0) pretendDone(project, done);
    const run = project.node(
      cli,
      "run",
      "--json",
      "-n",
      String(measured),
      "--agent-command",
      agent,
      "--verify",
      "true",
    );
    let output = "";
    run.child.stdout.on("data", (chunk) => (output += chunk));
    // It exits 1 when it stops at the cap, and what has landed is counted below.
    const megabytes = await peakMegabytes({ ...run, ended: run.ended.catch(() => {}) });
    project.assertLanded(measured);
    const landings = [...output.matchAll(/"at":"([^"]+)".*"candidate\.landed"/g)].map(([, at]) =>
      Date.parse(at),
    );
    const [statusMs] = await medians(3, () => timed(() => project.node(cli, "status").ended));
    const promptBytes = Number(project.sh('sort -n "$HOME/prompts" | tail -1'));
    return {
      taskMs: (landings.at(-1) - landings[0]) / (landings.length - 1),
      megabytes,
      statusMs,
      promptBytes,
    };
  });
}

/** With the marks and the progress log that so many landings leave. */
function pretendDone(project, done) {
  const plan = JSON.parse(fs.readFileSync(`${project.dir}/prd.json`, "utf8"));
  const entries = plan.tasks.slice(0, done).map((task) => {
    task.passes = true;
    return `## ${task.id}: ${task.title}\n\n- Landed: 2026-01-01 00:00 UTC, on attempt 1\n- Files changed: ${task.id}.txt\n- Checks passed: true\n`;
  });
  fs.writeFileSync(`${project.dir}/prd.json`, JSON.stringify(plan, null, 2));
  fs.writeFileSync(`${project.dir}/agent-progress.txt`, entries.join("\n"));
  project.sh("git add -A && git commit -qm 'Most of it'");
}
