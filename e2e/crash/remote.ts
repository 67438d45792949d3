import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Project } from "../support/project.ts";

/** What a colleague's commit does to a run that merges it. */
export type Move = "clean" | "conflict" | "red";

/** A project's `origin`, which is a bare repository in its scratch folder. */
export class Remote {
  /** The commits that a colleague has added to `main`, each with a file of its name. */
  readonly moves: { name: string; move: Move }[] = [];
  base: string;
  readonly #project: Project;
  readonly #dir: string;

  constructor(project: Project) {
    this.#project = project;
    this.#dir = path.join(project.scratch, "remote.git");
    project.git("clone", "-q", "--bare", "--template=", ".", this.#dir);
    project.git("remote", "add", "origin", this.#dir);
    // A server does not die with its client, so it is kept out of the client's process group.
    project.git("config", "remote.origin.receivepack", "setsid -w git receive-pack");
    fs.cpSync(path.join(project.scratch, "pre-receive.sh"), `${this.#dir}/hooks/pre-receive`);
    this.base = this.git("rev-parse", "main");
  }

  git(...args: string[]) {
    return this.#project.git("-C", this.#dir, ...args);
  }

  /** What the base has added to the list that `clashing` tasks add to. */
  get listed() {
    return this.moves.filter(({ move }) => move === "conflict").map(({ name }) => name);
  }

  moveBase(move: Move) {
    const name = `base${this.moves.length + 1}`;
    this.moves.push({ name, move });
    const files = {
      [`work/${name}`]: "",
      "work/list": this.listed.map((line) => `${line}\n`).join(""),
      ...(move === "red" && { broken: "" }),
    };
    const data = (text: string) => `data ${text.length}\n${text}\n`;
    const input = [
      "commit refs/heads/main\nmark :1\ncommitter Colleague <colleague@example.com> now\n",
      `${data(name)}from ${this.base}\n`,
      ...Object.entries(files).map(([file, text]) => `M 644 inline ${file}\n${data(text)}`),
      "\nget-mark :1\n",
    ].join("");
    const options = { cwd: this.#dir, env: this.#project.env, input, encoding: "utf8" } as const;
    this.base = execFileSync(
      "git",
      ["fast-import", "--quiet", "--date-format=now"],
      options,
    ).trim();
  }
}
