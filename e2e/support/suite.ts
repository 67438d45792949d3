import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect } from "vitest";
import { claimPort } from "../../scripts/claim-port.mjs";
import { createFolder, type Project } from "./project.ts";

/** A small mistake: `from`, which `file` holds exactly once, becomes `to`. */
export type Bug = { file: string; from: string; to: string };

/** The names of the checks that ran, by how they ended. */
export type Grades = { passed: string[]; failed: string[] };

/** One of the eval suites that ship in `suites/`, and the trees that it can be tried on. */
export class Suite {
  readonly dir: string;
  readonly manifest: {
    requirements: string;
    plan: string;
    fixture?: string;
    ladder: { name: string; run: string }[];
    graders: { name: string; run: string }[];
  };

  constructor(name: string) {
    this.dir = fileURLToPath(new URL(`../../suites/${name}`, import.meta.url));
    this.manifest = JSON.parse(fs.readFileSync(path.join(this.dir, "suite.json"), "utf8"));
  }

  /** What an agent starts from: the fixture, or nothing. */
  start(): Project {
    const tree = createFolder();
    if (this.manifest.fixture) this.#lay(this.manifest.fixture, tree);
    return tree;
  }

  /** The reference solution, with these bugs planted in it. */
  reference(...bugs: Bug[]): Project {
    const tree = this.start();
    this.#lay("reference", tree);
    for (const { file, from, to } of bugs) {
      const parts = tree.read(file).split(from);
      expect(parts.length - 1, `how often ${file} holds ${from}`).toBe(1);
      tree.write({ [file]: parts.join(to) });
    }
    return tree;
  }

  /** Runs every grader on the tree. `only` narrows them to the checks whose names match it. */
  async grade(tree: Project, only?: RegExp): Promise<Grades> {
    const grades: Grades = { passed: [], failed: [] };
    for (const { run } of this.manifest.graders) {
      const command = only ? run.replace("--test ", '--test --test-name-pattern="$ONLY" ') : run;
      const env = { PAWL_SUITE: this.dir, PORT: String(await claimPort()), ONLY: only?.source };
      const { stdout } = await shell(command, tree, env);
      for (const [, not, name] of stdout.matchAll(/^(not )?ok \d+ - (.*)$/gm)) {
        // Where a pattern matches nothing, later versions of Node report the file as a test.
        if (name.includes(" # SKIP") || (!not && name.endsWith(".mjs"))) continue;
        grades[not ? "failed" : "passed"].push(name);
      }
    }
    return grades;
  }

  /** The output of each rung of the suite's ladder that is red on the tree. */
  async redRungs(tree: Project): Promise<string[]> {
    const red = [];
    for (const { name, run } of this.manifest.ladder) {
      const result = await shell(run, tree);
      if (result.failed) red.push(`${name}: ${result.all}`);
    }
    return red;
  }

  #lay(folder: string, tree: Project) {
    fs.cpSync(path.join(this.dir, folder), tree.dir, { recursive: true });
  }
}

function shell(command: string, tree: Project, env = {}) {
  return execa("sh", ["-c", command], {
    cwd: tree.dir,
    env: { ...tree.env, TMPDIR: tree.scratch, ...env },
    extendEnv: false,
    stdin: "ignore",
    all: true,
    reject: false,
  });
}
