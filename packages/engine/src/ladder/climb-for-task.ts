import type { Watch } from "../ports/runner.ts";
import type { Rung } from "../ports/verifier.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { attemptRequestId, variablesOf } from "../ports/request-ids.ts";
import type { Task } from "../machines/task.ts";
import { climb, type Verdict } from "./climb.ts";

/** Climbs on a task's behalf: with its variables, and into its attempt's logs. */
export async function climbFor(
  run: ActiveRun,
  task: Task,
  what: { commit: string; parent: string; rungs: Rung[] },
  watch: Watch,
  { expectsRed = false, afresh = false } = {},
): Promise<Verdict> {
  if (run.settings.verify) showCommands(run, task);
  const request = {
    ...what,
    everyRung: run.settings.ratchet,
    ...(task.spec.fromNothing && { fromNothing: true }),
    id: attemptRequestId(run.record.id, task.id, task.snapshot.context.attempt),
    workspace: await run.tools.workspace(what.commit),
    variables: variablesOf(run.record.id, task),
  };
  const onParent = await run.tools.ladder([what.parent]);
  const unproven = what.rungs
    .map((rung) => rung.run)
    .filter((command) => !onParent.some((rung) => rung.run === command) || wasRed(run, command));
  // On a commit of the branch the question is how things stand now, so stored facts will not do.
  return climb(run, request, watch, {
    afresh: afresh || what.commit === what.parent,
    unproven,
    expectsRed,
  });
}

function wasRed({ climbed }: ActiveRun, command: string): boolean {
  return climbed?.failures.some((red) => "rung" in red && red.command === command) ?? false;
}

/** A plan may be somebody else's text, so no command of it runs unannounced. */
function showCommands({ record, shownCommands }: ActiveRun, { id, spec }: Task): void {
  for (const command of spec.verify.filter((each) => !shownCommands.has(each))) {
    shownCommands.add(command);
    record.notice("info", `${id} brings a command from the plan: ${command}`);
  }
}
