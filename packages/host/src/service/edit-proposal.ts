import { PawlError } from "@pawl/errors";

/** A proposed task that is to be run. What is left out stays as it was proposed. */
export interface TaskEdit {
  id: string;
  title?: string;
  description?: string;
  acceptanceCriteria?: string[];
  dependsOn?: string[];
}

/**
 * The plan with only these tasks, in this order. Commands and the files that the guard waives come
 * from the stored proposal alone, so an edit needs no `allowInlineChecks`.
 */
export function editProposal(text: string, edits: readonly TaskEdit[]): string {
  const plan = JSON.parse(text) as { tasks: { id: string }[] };
  const unused = new Map(plan.tasks.map((task) => [task.id, task]));
  const tasks = edits.map(({ id, title, description, acceptanceCriteria, dependsOn }) => {
    const proposed = unused.get(id);
    if (!unused.delete(id))
      throw new PawlError(
        "usage",
        `The edits name ${JSON.stringify(id)}, which was not proposed or is named twice.`,
        "List each task that is to be run once, by its proposed id.",
      );
    const changes = Object.entries({ title, description, acceptanceCriteria, dependsOn });
    return {
      ...proposed,
      ...Object.fromEntries(changes.filter(([, value]) => value !== undefined)),
    };
  });
  return `${JSON.stringify({ ...plan, tasks }, null, 2)}\n`;
}
