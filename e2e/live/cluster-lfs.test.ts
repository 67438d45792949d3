import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { startCluster } from "./support/cluster.ts";
import { installGitLfs } from "./support/git-lfs.ts";

let bin: string;
beforeAll(async () => {
  [bin] = await Promise.all([installGitLfs(), installTemporal()]);
});

const config = { ladder: [{ name: "test", run: 'echo $(cat *.bin) >> "$SCRATCH/seen"' }] };

const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 5\n`;

async function withLfs(script: string, tasks = 1) {
  const cluster = await startCluster({ script, tasks, config, programs: bin });
  const { project } = cluster;
  project.git("lfs", "install");
  project.git("lfs", "track", "*.bin");
  project.commit({ ".gitattributes": project.read(".gitattributes"), "a.bin": "old\n" });
  const worker = (name: string) => {
    const started = cluster.worker(name);
    started.machine.git("lfs", "install", "--skip-repo");
    return started;
  };
  return { ...cluster, worker, bareWorker: cluster.worker };
}

test("LFS content travels both ways, and on to the next worker", async () => {
  const { project, worker } = await withLfs('echo $PAWL_TASK_ID | tee -a a.bin > "$WORKER.bin"', 2);
  // The server has to get this from its remote first.
  project.git("init", "-q", "--bare", "../remote.git");
  project.git("remote", "add", "origin", `file://${path.resolve(project.dir, "../remote.git")}`);
  project.git("push", "-q", "origin", "main");
  fs.rmSync(path.join(project.dir, ".git/lfs/objects"), { recursive: true });

  const ash = worker("ash");
  await project.pawl("run", "--remote", "-n", "1");
  ash.child.kill("SIGINT");
  await ash.child;
  worker("elm");
  const { exitCode, stderr } = await project.pawl("run", "--remote");

  expect(exitCode, stderr).toBe(0);
  expect(project.lines("seen").at(-1)).toBe("old T1 T2 T1 T2");
  expect(project.show("elm.bin")).toMatch(/^version .*\noid sha256:/);
  expect(project.git("cat-file", "--filters", "pawl/prd:a.bin")).toBe("old\nT1\nT2");
});

test("a pointer with no content behind it fails its attempt", async () => {
  const script = `if [ $PAWL_ATTEMPT = 1 ]; then printf '${pointer}'; else echo real; fi > b.bin`;
  const { project, worker } = await withLfs(script);
  worker("ash");

  const { exitCode, stderr } = await project.pawl("run", "--remote");

  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain('"b.bin" is an LFS pointer with no content');
  expect(project.git("cat-file", "--filters", "pawl/prd:b.bin")).toBe("real");
});

test("a worker on which LFS is not set up stops the run, and is named", async () => {
  const { project, bareWorker } = await withLfs("touch b.bin");
  bareWorker("ash");

  const { exitCode, stderr } = await project.pawl("run", "--remote");

  expect([exitCode, project.calls()]).toEqual([4, []]);
  expect(stderr).toMatch(/On the worker ash: This project uses Git LFS[^]*git lfs install/);
});

test("a worker asks only for the content that a checkout on the server would have", async () => {
  const { project, worker } = await withLfs("echo new > b.bin; cp fixture.txt copy.txt");
  project.git("config", "lfs.fetchexclude", "huge");
  project.commit({
    ".lfsconfig": "[lfs]\nfetchinclude = a.bin,b.bin,huge,*.txt\n",
    "huge/a.bin": pointer,
    "other/c.bin": pointer,
    "fixture.txt": pointer,
  });
  worker("ash");

  const { exitCode, stderr } = await project.pawl("run", "--remote");

  expect(exitCode, stderr).toBe(0);
  expect([project.calls(), project.lines("seen")]).toEqual([["T1/1"], ["old", "old new"]]);
  expect(project.show("copy.txt")).toBe(pointer);
});

test("a change that brings LFS to a worker that is not set up for it is not paid for again", async () => {
  const script = "echo '*.bin filter=lfs' > .gitattributes";
  const { project, workers } = await startCluster({ script, programs: bin }, "ash");
  project.git("lfs", "install");
  expect((await project.pawl("run", "--remote")).exitCode).toBe(4);

  workers.ash.machine.git("lfs", "install", "--skip-repo");
  const { exitCode, stderr } = await project.pawl("run");

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1"]);
});
