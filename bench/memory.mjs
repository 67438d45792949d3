import fs from "node:fs";
import { instantAgent, withProject } from "./project.mjs";

const tasks = 32;
/** Each talks a good deal, and ends only once all have started. */
const agent = `touch "$HOME/started/$PAWL_TASK_ID"; seq 100000
  until [ $(ls "$HOME/started" | wc -l) -ge ${tasks} ]; do sleep 0.2; done; ${instantAgent}`;

export function memory() {
  return withProject({ files: 200, tasks }, async (project) => {
    project.sh('mkdir "$HOME/started"');
    const megabytes = await peakMegabytes(
      project.run(agent, "-p", String(tasks), "--verify", "true"),
    );
    project.assertLanded(tasks);
    return [memoryRow(`Engine memory with ${tasks} attempts in flight`, megabytes, 250)];
  });
}

/** The kernel's own high-water mark, read until the process ends. Linux only. */
export async function peakMegabytes({ child, ended }) {
  let peak = 0;
  const timer = setInterval(() => {
    const status = fs.existsSync(`/proc/${child.pid}`)
      ? fs.readFileSync(`/proc/${child.pid}/status`, "utf8")
      : "";
    peak = Math.max(peak, Number(/VmHWM:\s+(\d+)/.exec(status)?.[1] ?? 0));
  }, 20);
  await ended.finally(() => clearInterval(timer));
  return Math.round((peak * 1024) / 1e6);
}

export function memoryRow(workload, megabytes, most) {
  const pawl = megabytes > 0 ? `${megabytes} MB` : "not measured";
  return {
    workload,
    baseline: "",
    pawl,
    result: "",
    target: `${most} MB`,
    met: megabytes > 0 && megabytes <= most,
  };
}
