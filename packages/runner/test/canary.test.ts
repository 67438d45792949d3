import { execSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Home, openProject, Store } from "@pawl/engine";
import { expect, onTestFinished, test } from "vitest";
import { LocalRunner } from "../src/local-runner.ts";

/** Three commits in a row, each with its name in the file `source`. */
async function createRunner(given) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-runner-")));
  const env = { PATH: process.env.PATH, HOME: dir };
  const sh = (command, cwd = path.join(dir, "project")) =>
    execSync(command, { cwd, env, encoding: "utf8" }).trim();
  const commitWith = (text) =>
    sh(
      `echo ${text} > source; git add -A; git -c user.name=t -c user.email=t@example.invalid commit -qm ${text}; git rev-parse HEAD`,
    );
  sh("git init -q -b main project", dir);
  const [base, sound, broken] = ["base", "sound", "broken"].map(commitWith);

  const [home, store] = [new Home(path.join(dir, "home")), new Store(":memory:")];
  const verifier = {
    run: async (command, { cwd }) => ({
      ending: { kind: "exited", code: 0 },
      lastLine: sh(command, cwd),
      missing: null,
    }),
  };
  const repository = await openProject({ home, store, env }, path.join(dir, "project"));
  const runner = new LocalRunner({ home, store, repository, verifier, env });
  onTestFinished(() => {
    runner.close();
    store.close();
    fs.rmSync(dir, { recursive: true, force: true });
  });

  const plain = {
    setup: [],
    keep: [],
    copy: [],
    port: null,
    env: { pass: [], drop: [] },
    sandbox: null,
  };
  const watch = { signal: new AbortController().signal, onProgress() {} };
  async function check(run, request) {
    const rest = {
      workspace: { ...plain, ...given },
      variables: {},
      rungs: [{ name: "test", run }],
    };
    return (await runner.check({ ...rest, ...request }, watch)).facts[0].lastLine;
  }
  const canary = { id: "run/canary", commit: broken, parent: sound, isCanary: true };
  return { check, base, sound, canary };
}

test("setup keeps nothing that it made of a canary, even in a worktree that is new", async () => {
  const setup = [{ run: "cp source made", when: ["manifest"] }];
  const { check, sound, canary } = await createRunner({ setup });
  await check("true", canary);
  expect(await check("cat made", { id: "run/base", commit: sound, parent: sound })).toBe("sound");
});

test("the caches keep nothing of a canary, nor of its candidate if that does not land", async () => {
  const { check, base, sound, canary } = await createRunner({ keep: ["cache"] });
  const remember = 'mkdir -p cache; touch "cache/$(cat source)"; echo cache/*';
  await check(remember, { id: "run/T1/1", commit: sound, parent: base });
  await check(remember, canary);
  expect(await check(remember, { id: "run/base", commit: base, parent: base })).toBe("cache/base");
});
