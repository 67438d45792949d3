import path from "node:path";
import { doTask, type Project } from "./project.ts";

/** What the agent does for a task. Null deletes a file. */
export type Edits = Record<string, string | null>;

/** The script of an agent that does its task, and then what `scriptEdits` has laid out for it. */
export const editingAgent = `${doTask}; sh "$SCRATCH/$PAWL_TASK_ID.sh"`;

/** The first edits are T1's, and so on. */
export function scriptEdits(project: Project, all: Edits[]) {
  for (const [index, edits] of all.entries()) {
    const folder = path.join(project.scratch, `T${index + 1}`);
    const script = Object.entries(edits).map(([file, text]) => {
      if (text === null) return `rm ${file}`;
      project.write({ [path.join(folder, file)]: text });
      return `mkdir -p ${path.dirname(file)}; cp "$SCRATCH/$PAWL_TASK_ID/${file}" ${file}`;
    });
    project.write({ [`${folder}.sh`]: script.join("\n") });
  }
}
