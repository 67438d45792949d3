import { preload } from "./preload.ts";
import type { Project } from "./project.ts";

/** Has the project's later processes go by that host name, unseen by those under any other. */
export function moveToContainer(project: Project, name: string) {
  preload(
    project,
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    import os from "node:os";
    const name = ${JSON.stringify(name)};
    const { readFileSync } = fs;
    os.hostname = () => name;
    // The boot's id is part of how Pawl knows a process again.
    fs.readFileSync = (file, ...rest) =>
      file === "/proc/sys/kernel/random/boot_id" ? name : readFileSync(file, ...rest);
    syncBuiltinESMExports();`,
  );
}
