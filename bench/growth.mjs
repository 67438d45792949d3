import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { instantAgent, withProject } from "./project.mjs";

const [planned, landed, mostKb] = [1500, 20, 50];

/** Each task's description is random, so that the plan does not shrink to nothing when it is compressed. */
export function growth() {
  return withProject({ files: 200, tasks: 1 }, async (project) => {
    const tasks = Array.from({ length: planned }, (_, index) => ({
      id: `T${index + 1}`,
      title: `Write file ${index + 1}`,
      description: randomBytes(40).toString("hex"),
      passes: false,
    }));
    fs.writeFileSync(path.join(project.dir, "prd.json"), JSON.stringify({ tasks }, null, 2));
    project.sh("git commit -qam Plan");
    const size = () => parseInt(project.sh("du -sk .git"));
    const before = size();
    // It ends with status 1, since tasks remain.
    await project.run(instantAgent, "--verify", "true", "-n", String(landed)).ended.catch(() => {});
    project.assertLanded(landed);
    const kb = Math.round((size() - before) / landed);
    const workload = "Growth of `.git` per task, with a plan of 1,500";
    return [{ workload, pawl: `${kb} KB`, target: `${mostKb} KB`, met: kb <= mostKb }];
  });
}
