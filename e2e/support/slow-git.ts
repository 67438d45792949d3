import fs from "node:fs";
import path from "node:path";
import { createGate } from "./gate.ts";
import type { Project } from "./project.ts";

/**
 * Starts `pawl` with a git that waits at a gate before it takes a request that matches the shell
 * pattern: its arguments, or a line for a git that takes one request after another.
 */
export function withSlowGit(project: Project, pattern: string, ...args: string[]) {
  const gate = createGate(project, "git");
  const { PATH } = project.env;
  const bin = path.join(project.scratch, "slow-git");
  const script = `#!/bin/sh
    PATH=\${PATH#*:}
    hold() { case $1 in ${pattern}) echo held >> "$SCRATCH/git.held"; ${gate.wait};; esac; }
    case $* in
      *--batch-command*) while read -r line; do hold "$line"; printf '%s\\n' "$line"; done | git "$@";;
      *) hold "$*"; exec git "$@";;
    esac`;
  fs.mkdirSync(bin);
  fs.writeFileSync(path.join(bin, "git"), script, { mode: 0o755 });
  project.env.PATH = `${bin}:${PATH}`;
  const finished = project.pawl(...args);
  project.env.PATH = PATH;
  return { gate, finished, timesHeld: () => project.lines("git.held").length };
}
