import { PawlError, type RunStatus, type Steering } from "@pawl/host";
import { oneLine, shortList } from "@pawl/process";
import { z } from "zod";
import { advice, line, run, task } from "../inputs.ts";
import { nextLine, runLines } from "../text/run.ts";
import type { Call, Toolbox } from "../toolbox.ts";
import { statusAfter } from "../wait.ts";

/** Ample for ending an agent and keeping its work. */
const cancelSeconds = 30;

export function addSteerTools(toolbox: Toolbox): void {
  toolbox.add("answer_task", {
    description: "Answers the question that a task's agent has asked.",
    effect: "adds",
    input: { run, task, text: advice },
    async run({ run: id, task: taskId, text }, call) {
      await call.project.vet(call.project.select(id));
      return report("Answered.", await send(call, id, { kind: "answer", taskId, text }));
    },
  });

  toolbox.add("steer_run", {
    description: "Adds text to the prompt of every later attempt in a run.",
    effect: "adds",
    input: { run, text: advice },
    run: async ({ run: id, text }, call) =>
      report("Every later attempt is told.", await send(call, id, { kind: "steer", text })),
  });

  toolbox.add("retry_tasks", {
    description:
      "Gives fresh attempts to one task, a group from get_failures, or all blocked tasks.",
    effect: "adds",
    input: {
      run,
      task: task.optional(),
      group: line.optional(),
      all: z.literal(true).optional(),
      hint: advice.optional().describe("What the agent should do differently."),
    },
    async run({ run: id, task: taskId, group, all, hint }, call) {
      if ([taskId, group, all].filter((choice) => choice !== undefined).length !== 1)
        throw new PawlError(
          "usage",
          "It is not clear what to retry.",
          'Give exactly one of "task", "group" and "all".',
        );
      const { project } = call;
      await project.vet(project.select(id));
      const { tasks, run: status } =
        taskId === undefined
          ? await project.host.retryMany(project.select(id), { group, hint })
          : { tasks: [taskId], run: await send(call, id, { kind: "retry", taskId, hint }) };
      return report(`Fresh attempts for ${shortList(tasks, 8)}.`, status);
    },
  });

  toolbox.add("undo_task", {
    description:
      "Lands a verified revert of a landed task on the run's branch, which takes as long as the checks do. The task is then pending again, or skipped.",
    effect: "destroys",
    input: {
      run,
      task,
      why: advice.optional().describe("Its next attempt is told."),
      skip: z.boolean().optional().describe("Do not do it again."),
    },
    async run({ run: id, task: taskId, why, skip }, { project, signal }) {
      const which = project.select(id);
      await project.vet(which);
      const undone = await project.host.undo({ ...which, taskId, why, skip, signal });
      const said =
        undone.result === "reverted"
          ? `Reverted in ${undone.commit.slice(0, 12)}.`
          : `Not reverted yet: the revert conflicts or is red, so it is now the task ${oneLine(undone.task, 200)}.`;
      const { dependents } = undone;
      const others = dependents.length > 0 ? ` It is needed by ${shortList(dependents, 8)}.` : "";
      return report(said + others, await project.host.status(which));
    },
  });

  toolbox.add("pause_run", {
    description: "Lets the attempts that are under way finish, and starts no more.",
    effect: "adds",
    input: { run },
    run: async (input, call) =>
      report("Asked to pause.", await send(call, input.run, { kind: "pause" })),
  });

  toolbox.add("cancel_run", {
    description: "Ends a run's agents at once. What has landed stays, and the run can be resumed.",
    effect: "destroys",
    input: { run },
    async run(input, call) {
      const { id } = await send(call, input.run, { kind: "cancel" });
      const which = call.project.select(id);
      return report("Asked to cancel.", await statusAfter(call, which, { seconds: cancelSeconds }));
    },
  });
}

function send({ project }: Call, runId: string | undefined, command: Steering): Promise<RunStatus> {
  return project.host.command(project.select(runId), command);
}

function report(said: string, status: RunStatus): string[] {
  return [said, ...runLines(status), nextLine(status)];
}
