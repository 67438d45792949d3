import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const cli = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));
export const instantAgent = 'echo "$PAWL_TASK_ID" > "$PAWL_TASK_ID.txt"';

/** Lends a new repository, 20 files to a folder, with a Pawl home of its own. */
export async function withProject({ files, tasks }, use) {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-bench-")));
  try {
    return await use(new Project(scratch).fill(files, tasks));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

export class Project {
  constructor(scratch, name = "project") {
    this.scratch = scratch;
    this.dir = path.join(scratch, name);
    const { PATH } = process.env;
    this.env = { PATH, HOME: scratch, PAWL_HOME: `${scratch}/home`, GIT_CONFIG_NOSYSTEM: "1" };
  }

  fill(files, tasks) {
    const write = (file, text) => {
      fs.mkdirSync(path.dirname(path.join(this.dir, file)), { recursive: true });
      fs.writeFileSync(path.join(this.dir, file), text);
    };
    // Without `gc.auto`, git would pack the new repository in the background of the measurement.
    write("../.gitconfig", "[user]\nname = Bench\nemail = bench@example.com\n[gc]\nauto = 0\n");
    for (let file = 0; file < files; file++)
      write(`src/${Math.floor(file / 20)}/${file}.js`, `export default ${file};\n`);
    const list = Array.from({ length: tasks }, (_, index) => ({
      id: `T${index + 1}`,
      title: `Write file ${index + 1}`,
      dependsOn: [],
      passes: false,
    }));
    write("prd.json", JSON.stringify({ tasks: list }, null, 2));
    // Git rereads every file that is as new as its index, which a real checkout's files are not.
    this.sh(
      "git init -qb main && find . -path ./.git -prune -o -type f -exec touch -t 202001010000 {} +",
    );
    this.sh("git add -A && git commit -qm Start && git gc -q && sync");
    return this;
  }

  sh(script) {
    return execFileSync("sh", ["-c", script], { cwd: this.dir, env: this.env, encoding: "utf8" });
  }

  node(...args) {
    const child = spawn(process.execPath, args, {
      cwd: this.dir,
      env: this.env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    child.stdout.resume();
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr = (stderr + chunk).slice(-2000)));
    const ended = once(child, "exit").then(([code]) => {
      if (code !== 0) throw new Error(`${args.join(" ")} ended with ${code}:\n${stderr}`);
    });
    return { child, ended };
  }

  run(agent, ...args) {
    return this.node(cli, "run", "-n", "0", "--agent-command", agent, ...args);
  }

  /** A fast run that left tasks out would be no result. */
  assertLanded(tasks) {
    const landed = this.sh("git log --format='%(trailers:key=Pawl-Task,valueonly)' pawl/prd")
      .split("\n")
      .filter(Boolean);
    if (landed.length !== tasks || new Set(landed).size !== tasks)
      throw new Error(`${landed.length} commits landed for ${tasks} tasks`);
  }
}
