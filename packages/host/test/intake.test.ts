import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openParts } from "../src/parts.ts";
import { Intake } from "../src/service/intake.ts";

/** Queues a run of one task with a codemod. No supervisor starts it. */
async function submitTo(config: object) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-intake-")));
  const [checkout, env] = [path.join(dir, "shop"), { PATH: process.env.PATH, HOME: dir }];
  const parts = await openParts(path.join(dir, "home"), env);
  onTestFinished(() => {
    parts.store.close();
    fs.rmSync(dir, { recursive: true, force: true });
  });
  fs.mkdirSync(checkout);
  fs.writeFileSync(
    path.join(checkout, "pawl.config.json"),
    JSON.stringify({ agentCommand: "true", ladder: [{ name: "test", run: "true" }], ...config }),
  );
  const commit = "git -c user.name=t -c user.email=t@example.invalid commit -m Start";
  execFileSync("sh", ["-c", `git init -b main && git add -A && ${commit}`], { cwd: checkout, env });
  const project = { name: "shop", checkout, repository: path.join(checkout, ".git") };
  return new Intake(parts, 1).submit(project as never, {
    tasks: [{ id: "T1", title: "a", codemod: "make up" }],
  });
}

test("a task that is sent may carry a codemod only with allowInlineChecks", async () => {
  await expect(submitTo({})).rejects.toThrow('Task "T1" carries "verify", "codemod"');
  await expect(submitTo({ allowInlineChecks: true })).resolves.toEqual(expect.any(String));
});
