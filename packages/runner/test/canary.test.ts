import { execSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Home, openProject, Store } from "@pawl/engine";
import { expect, onTestFinished, test } from "vitest";
import { LocalRunner } from "../src/local-runner.ts";

test("setup keeps nothing that it made of a canary, even in a worktree that is new", async () => {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-runner-")));
  const env = { PATH: process.env.PATH, HOME: dir };
  const sh = (command, cwd = path.join(dir, "project")) =>
    execSync(command, { cwd, env, encoding: "utf8" }).trim();
  const commitWith = (text) =>
    sh(
      `echo ${text} > source; git add -A; git -c user.name=t -c user.email=t@example.invalid commit -qm ${text}; git rev-parse HEAD`,
    );
  sh("git init -q -b main project", dir);
  const [sound, broken] = [commitWith("sound"), commitWith("broken")];

  const [home, store] = [new Home(path.join(dir, "home")), new Store(":memory:")];
  const verifier = {
    run: async (command, { cwd }) => ({
      ending: { kind: "exited", code: 0 },
      lastLine: sh(command, cwd),
      missing: null,
    }),
  };
  const repository = await openProject({ home, env }, path.join(dir, "project"));
  const runner = new LocalRunner({ home, store, repository, verifier, env });
  onTestFinished(() => {
    runner.close();
    store.close();
    fs.rmSync(dir, { recursive: true, force: true });
  });

  const setup = [{ run: "cp source made", when: ["manifest"] }];
  const workspace = {
    setup,
    keep: [],
    copy: [],
    port: null,
    env: { pass: [], drop: [] },
    sandbox: null,
  };
  const request = {
    workspace,
    variables: {},
    parent: sound,
    rungs: [{ name: "test", run: "cat made" }],
  };
  const watch = { signal: new AbortController().signal, onProgress() {} };
  await runner.check({ ...request, id: "run/canary", commit: broken, isCanary: true }, watch);
  const { facts } = await runner.check({ ...request, id: "run/base", commit: sound }, watch);
  expect(facts[0].lastLine).toBe("sound");
});
