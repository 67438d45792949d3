import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Project } from "./project.ts";

const fromRoot = (file: string) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

/** The real Prettier, as a shell command. */
export const prettier = `node "${fromRoot("node_modules/prettier/bin/prettier.cjs")}"`;

/** Puts a `claude` on the project's PATH that prints a recorded stream, between two scripts. */
export function fakeClaude(project: Project, recording: string, { before = "", after = "" } = {}) {
  const bin = path.join(project.scratch, "bin");
  const stream = fromRoot(`packages/agents/test/fixtures/claude/${recording}.jsonl`);
  const script = [
    "#!/bin/sh",
    `printf '%s\\n' "$@" > "$SCRATCH/claude-arguments"`,
    project.agent(before),
    `cat "${stream}"`,
    after,
  ];
  fs.mkdirSync(bin, { recursive: true });
  fs.writeFileSync(path.join(bin, "claude"), `${script.join("\n")}\n`, { mode: 0o755 });
  project.env.PATH = [bin, project.env.PATH].join(path.delimiter);
}
