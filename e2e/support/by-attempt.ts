import { doTask } from "./project.ts";

/** Shell text that runs the first script whose pattern matches `TASK/ATTEMPT`. */
export const byAttempt = (scripts: Record<string, string>, otherwise = doTask) =>
  `case $PAWL_TASK_ID/$PAWL_ATTEMPT in ${Object.entries(scripts)
    .map(([pattern, script]) => `${pattern}) ${script};;`)
    .join(" ")} *) ${otherwise};; esac`;
