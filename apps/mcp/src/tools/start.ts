import { describeProgress, PawlError } from "@pawl/host";
import type { Order } from "@pawl/host/delegated";
import { handOver } from "../hand-over.ts";
import { inlineTasks, line, options, page, run } from "../inputs.ts";
import { pageOf } from "../text/page.ts";
import { isActive, nextLine, openingLines, runLines } from "../text/run.ts";
import { taskLine } from "../text/task.ts";
import type { Call, Toolbox } from "../toolbox.ts";
import { statusAfter } from "../wait.ts";

const work = {
  plan: line
    .optional()
    .describe("A task file or folder, from the project's root, or a tracker's `issues:LABEL`."),
  tasks: inlineTasks.optional().describe("In place of a plan. Each becomes one commit."),
  options: options.optional(),
};

/** Long enough to hear of most red bases, and well within a client's time limit. */
const firstAttemptSeconds = 15;

export function addStartTools(toolbox: Toolbox): void {
  toolbox.add("check_plan", {
    description:
      "Shows how Pawl reads a plan or inline tasks, in the order of work, and what start_run would refuse. No agent is called.",
    effect: "reads",
    reachesOut: true,
    input: { ...work, page },
    async run(input, { project }) {
      const preview = await project.check(orderOf(input));
      const { runId, branch, base, progress, order } = preview;
      const lines = [
        `${runId === null ? "A new run" : `Run ${runId}`} on ${branch}, from ${base}: ${describeProgress(progress)}.`,
        ...openingLines(preview),
        ...order.map((task) => taskLine(task, task.state)),
      ];
      return [
        ...pageOf(lines, input.page),
        "Next: start_run, if these are the tasks that you mean.",
      ];
    },
  });

  toolbox.add("start_run", {
    description:
      "Starts a run of a plan or of inline tasks. It outlives this chat, calls paid agents, and commits to a branch of its own, cut from what is committed. The same plan or tasks mean the same run, so calling twice is safe. Edits to the plan count when you call this again while the run is at rest.",
    effect: "adds",
    reachesOut: true,
    input: work,
    run: (input, call) => start(orderOf(input), call),
  });

  toolbox.add("resume_run", {
    description: "Carries on with a run that is paused, stopped, cancelled or blocked.",
    effect: "adds",
    reachesOut: true,
    input: { run, options: options.optional() },
    async run(input, call) {
      const { host } = call.project;
      const which = call.project.select(input.run);
      if ((await host.status(which)).asked === "pause") {
        const resumed = await host.command(which, { kind: "resume" }).catch(async (error) => {
          // It may have paused in the meantime.
          if (isActive(await host.status(which))) throw error;
        });
        if (resumed) return ["The pause is called off.", ...runLines(resumed), nextLine(resumed)];
      }
      return start({ runId: which.runId, options: input.options }, call);
    },
  });
}

function orderOf(input: { plan?: string; tasks?: object[]; options?: Order["options"] }): Order {
  const { plan, tasks } = input;
  if (plan !== undefined && tasks === undefined) return { plan, options: input.options };
  if (tasks !== undefined && plan === undefined) return { tasks, options: input.options };
  throw new PawlError(
    "usage",
    plan === undefined ? "No work is named." : '"plan" and "tasks" are both given.',
    'Give either "plan", such as "prd.json", or "tasks", such as [{"title": "…"}].',
  );
}

async function start(order: Order, call: Call): Promise<string[]> {
  const { runId, start: started } = await handOver(order, call);
  const which = call.project.select(runId);
  if (started === null) {
    const status = await call.project.host.status(which);
    const said = "It is under way already, and keeps its plan and options.";
    return [...runLines(status), said, nextLine(status)];
  }
  const status = await statusAfter(call, which, {
    seconds: firstAttemptSeconds,
    after: started.afterEvent,
    until: ({ type }) => type === "attempt.started",
  });
  if (status.state === "stopped" && (status.message !== null || status.reason === "crashed"))
    throw new PawlError("environment", runLines(status).join("\n"), nextLine(status));
  const carrier = started.by === "server" ? "Pawl's server" : "a process of its own";
  return [
    `${started.opening.resumed ? "Resumed" : "Started"} in ${carrier}.`,
    ...runLines(status),
    ...openingLines(started.opening),
    nextLine(status),
  ];
}
