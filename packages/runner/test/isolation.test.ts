import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openRepository } from "@pawl/git";
import { expect, onTestFinished, test } from "vitest";
import { isolate } from "../src/isolation/isolate.ts";
import { standInForUv } from "../src/isolation/python.ts";
import { trackedFiles } from "../src/isolation/tracked-files.ts";

async function stage(script: string) {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-isolation-")));
  onTestFinished(() => fs.rmSync(top, { recursive: true }));
  const [user, worktree] = [path.join(top, "user"), path.join(top, "work")];
  const base = { PATH: process.env.PATH, HOME: top, GIT_CONFIG_NOSYSTEM: "1" };
  const commit = (text: string) => {
    const all = `git init -q; ${text}; git add -A
      git -c user.name=U -c user.email=u@example.com commit -qm Change; git rev-parse HEAD`;
    return execFileSync("sh", ["-ec", all], { cwd: user, env: base, encoding: "utf8" }).trim();
  };
  fs.mkdirSync(user);
  const first = commit(script);
  const repository = await openRepository(user, base);
  const job = async (more: Record<string, string> = {}) => {
    const env = { ...base, ...more };
    const { variables, setup, renew } = await isolate({
      repository,
      commit: first,
      workspace: { setup: [], keep: [] },
      worktree,
      caches: path.join(top, "caches"),
      env,
      inherited: env,
    });
    return { env: { ...env, ...variables } as Record<string, string | undefined>, setup, renew };
  };
  return { user, worktree, commit, first, git: repository.git, job };
}

test("the list of files follows a commit's additions and removals, in both directions", async () => {
  const { commit, first, git } = await stage("mkdir a; touch a/x é b");
  const second = commit("rm -r a b; mkdir b; touch a b/y");
  const list = async (id: string) => [...(await trackedFiles(git, id)).keys()].toSorted();
  expect(await list(first)).toEqual(["a/x", "b", "é"]);
  expect(await list(second)).toEqual(["a", "b/y", "é"]);
  expect(await list(first)).toEqual(["a/x", "b", "é"]);
});

test("download caches, and variables that no tool finds code by, stay as they are", async () => {
  const { user, job } = await stage("touch Cargo.toml go.mod build.gradle");
  const shared = {
    npm_config_cache: "/shared/npm",
    CARGO_HOME: "/shared/cargo",
    GOMODCACHE: "/shared/go",
    GRADLE_USER_HOME: "/shared/gradle",
    PIP_CACHE_DIR: "/shared/pip",
    UV_CACHE_DIR: "/shared/uv",
    DATA_DIR: `${user}/data`,
  };
  expect(await job(shared)).toMatchObject({ env: shared, setup: [] });
});

test("a folder that the user built is not searched, but one of ignored libraries is", async () => {
  const { user, worktree, job } = await stage("touch Gemfile");
  const { env } = await job({
    CLASSPATH: `${user}/build/classes:${user}/jars/*:/opt/x.jar`,
    BUNDLE_GEMFILE: `${user}/Gemfile`,
    GOWORK: `${user}/go.work`,
    INIT_CWD: user,
  });
  expect(env).toMatchObject({
    CLASSPATH: `${worktree}/build/classes:${worktree}/jars/*:${user}/jars/*:/opt/x.jar`,
    BUNDLE_GEMFILE: `${worktree}/Gemfile`,
    GOWORK: undefined,
  });
  expect(env.INIT_CWD).toBeUndefined();
});

test("Gradle and Go keep the user's options, and take no result from a cache", async () => {
  const { job } = await stage("mkdir app; touch app/build.gradle.kts go.mod");
  const { env } = await job({ GRADLE_OPTS: "-Xmx1g", GOFLAGS: "-tags=x" });
  expect(env.GRADLE_OPTS).toBe("-Xmx1g -Dorg.gradle.daemon=false -Dorg.gradle.caching=false");
  expect(env.GOFLAGS).toBe("-count=1 -tags=x");
});

test("a job finds nothing in the result caches of the job before", async () => {
  const { job } = await stage("touch turbo.json");
  const cache = (await job()).env.TURBO_CACHE_DIR!;
  fs.mkdirSync(cache, { recursive: true });
  await job();
  expect(fs.existsSync(cache)).toBe(false);
});

/** What a command prints, or "failed". */
function said(command: string, env: Record<string, string | undefined>) {
  const options = { env, encoding: "utf8", stdio: "pipe" } as const;
  return execFileSync("/bin/sh", ["-c", `${command} || echo failed`], options).trim();
}

function writeProgram(file: string, text: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\necho ${text}\n`, { mode: 0o755 });
}

test.each([
  ["a tracked file", "bin/cli", "../bin"],
  ["a tracked file, from an ignored folder", "bin/cli", "tools"],
  ["what the user built", "dist/cli", "../bin"],
])("a link on PATH to %s starts the worktree's, or nothing", async (_, file, folder) => {
  const { user, worktree, job } = await stage("mkdir bin; touch bin/cli");
  const bin = path.resolve(user, folder);
  fs.rmSync(`${user}/bin/cli`);
  writeProgram(`${user}/${file}`, "user");
  writeProgram(`${user}/vendor/tool`, "tool");
  writeProgram(`${worktree}/${file}`, 'worktree "${0##*/}" "$@"');
  fs.mkdirSync(bin);
  fs.symlinkSync(`${user}/vendor/tool`, `${bin}/tool`);
  const PATH = `${bin}:${bin}:${process.env.PATH}`;
  await job({ PATH });
  // As `npm link` makes it, and while Pawl runs.
  fs.symlinkSync(user, `${user}-package`);
  fs.symlinkSync(`${user}-package/${file}`, `${bin}/greet`);

  const { env } = await job({ PATH });

  expect(said("greet you; tool", env)).toBe("worktree greet you\ntool");
  fs.rmSync(`${worktree}/${file}`);
  expect(said("greet", env)).toBe("failed");
});

test("a folder on PATH that is a link into the checkout is turned to the worktree", async () => {
  const { user, worktree, job } = await stage("mkdir bin; touch bin/greet");
  writeProgram(`${worktree}/bin/greet`, "worktree");
  fs.symlinkSync(`${user}/bin`, `${user}-bin`);
  const { env } = await job({ PATH: `${user}-bin:${process.env.PATH}` });
  expect(said("greet", env)).toBe("worktree");
});

test("uv has a stand-in only once it is installed, which changes `uv pip` alone", async () => {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-isolation-")));
  onTestFinished(() => fs.rmSync(top, { recursive: true }));
  const venv = `${top}/python/venv`;
  const first = await standInForUv({ scripts: `${top}/scripts`, venv }, `${venv}/bin`);
  const env = { PATH: `${first}:${venv}/bin` };
  expect(said("command -v uv", env)).toBe("failed");

  fs.mkdirSync(`${venv}/lib/python3/site-packages/uv`, { recursive: true });
  fs.symlinkSync("lib/python3/site-packages", `${venv}/packages`);
  writeProgram(`${venv}/bin/uv`, '"$@" $VIRTUAL_ENV');
  expect(said("uv pip install --system 'a  b'", env)).toBe(`pip install --no-system a  b ${venv}`);
  expect(said("uv pip list --system", env)).toBe(`pip list ${venv}`);
  expect(said("uv run pip install --system", env)).toBe("run pip install --system");
});

test("a job's scripts are made again after its slot was reset", async () => {
  const { user, worktree, job } = await stage("touch cli");
  writeProgram(`${worktree}/cli`, "worktree");
  fs.mkdirSync(`${user}-bin`);
  fs.symlinkSync(`${user}/cli`, `${user}-bin/greet`);
  const { env, renew } = await job({ PATH: `${user}-bin` });
  fs.rmSync(`${worktree}/../caches`, { recursive: true });
  await renew();
  expect(said("greet", env)).toBe("worktree");
});

test("a .NET build uses no server that another job could end", async () => {
  const { job } = await stage("mkdir app; touch app/App.csproj");
  expect((await job()).env).toMatchObject({
    MSBUILDDISABLENODEREUSE: "1",
    UseSharedCompilation: "false",
  });
});
