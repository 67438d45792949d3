import { buffer } from "node:stream/consumers";
import { isDoubtful, type TaskStatus } from "@pawl/host";
import { clip, oneLine, shortList } from "@pawl/process";
import { z } from "zod";
import { line, page, run, task } from "../inputs.ts";
import { patchLines } from "../text/diff.ts";
import { pageOf } from "../text/page.ts";
import { quoted } from "../text/quote.ts";
import { nextLine, runLines, summaryLine } from "../text/run.ts";
import { reportLines, statusLine } from "../text/task.ts";
import type { Toolbox } from "../toolbox.ts";
import { statusAfter } from "../wait.ts";

export function addReadTools(toolbox: Toolbox): void {
  toolbox.add("list_runs", {
    description: "Lists this project's runs, the most recently active first.",
    effect: "reads",
    input: { page },
    async run(input, { project }) {
      const runs = project.runs();
      if (runs.length === 0) return ["There are no runs yet.", "Next: check_plan, then start_run."];
      return [...pageOf(runs.map(summaryLine), input.page), "Next: get_status shows one of them."];
    },
  });

  toolbox.add("get_status", {
    description: "Says how a run and its tasks stand. Those that need a look come first.",
    effect: "reads",
    input: {
      run,
      wait: z.int().min(0).max(50).optional().describe("Seconds to wait for it to come to rest."),
      page,
    },
    async run(input, call) {
      const which = call.project.select(input.run);
      const status = await statusAfter(call, which, { seconds: input.wait ?? 0 });
      const tasks = status.tasks.toSorted((one, other) => urgencyOf(other) - urgencyOf(one));
      return [...runLines(status), ...pageOf(tasks.map(statusLine), input.page), nextLine(status)];
    },
  });

  toolbox.add("get_failures", {
    description: "Groups a run's blocked tasks by cause, the largest group first.",
    effect: "reads",
    input: { run, page },
    async run(input, { project }) {
      const which = project.select(input.run);
      const { groups } = await project.host.failures(which);
      if (groups.length === 0)
        return ["No task is blocked.", nextLine(await project.host.status(which))];
      const lines = groups.flatMap(({ id, cause, tasks, example }) => [
        `Group ${id}: ${shortList(tasks, 10)}`,
        ...quoted("Cause", cause),
        ...quoted("Example", clip(example, 1000)),
      ]);
      const next = 'get_task shows notes and questions. retry_tasks takes a "group" and a "hint".';
      return [...pageOf(lines, input.page), `Next: ${next}`];
    },
  });

  toolbox.add("get_task", {
    description: "Shows a task: its question, flags, attempts and their notes, the latest first.",
    effect: "reads",
    input: { run, task, page },
    async run(input, { project }) {
      const report = await project.host.task(project.select(input.run), input.task);
      return [...pageOf(reportLines(report), input.page), `Next: ${stepFor(report)}`];
    },
  });

  toolbox.add("get_diff", {
    description: "Shows all that a run has landed, or one task's commit or last failed change.",
    effect: "reads",
    input: {
      run,
      task: task.optional(),
      path: line.optional().describe("Only this file or folder, from the project's root."),
      namesOnly: z.boolean().optional().describe("List all the files, and no patch."),
      page,
    },
    async run(input, { project }) {
      const { from, to, patch, files } = await project.host.diff(
        project.select(input.run),
        input.task,
      );
      if (files.length === 0) return ["There is no change.", "Next: get_status."];
      const lines = input.namesOnly
        ? files.map((file) => `- ${oneLine(file)}`)
        : patchLines(await buffer(patch()), files, input.path);
      return [
        `${from.slice(0, 12)}..${to.slice(0, 12)}, files changed: ${files.length}.`,
        ...pageOf(lines, input.page),
        'Next: "task", "path" and "namesOnly" narrow this. undo_task takes a landed task back.',
      ];
    },
  });
}

function urgencyOf(status: TaskStatus): number {
  if (status.state === "blocked") return 4;
  if (["running", "verifying", "failed-note"].includes(status.state)) return 3;
  if (isDoubtful(status)) return 2;
  return Number(status.state === "pending");
}

function stepFor({ blocked, commit }: TaskStatus): string {
  if (blocked?.kind === "decision") return "answer_task. Ask the user if the choice is theirs.";
  if (blocked) return "get_diff shows its last change, and retry_tasks tries again with a hint.";
  return commit === null ? "get_status follows the run." : "get_diff shows its commit.";
}
