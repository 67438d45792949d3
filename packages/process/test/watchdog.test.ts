import path from "node:path";
import { execa } from "execa";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { newMarker, reap } from "../src/index.ts";
import { isRunning, scratchFolder, sleeper } from "./harness.ts";

async function startEngine(script) {
  const cwd = scratchFolder();
  await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: {
      ssr: path.join(import.meta.dirname, "fixtures/engine.ts"),
      outDir: cwd,
      rolldownOptions: { output: { entryFileNames: "engine.mjs" } },
    },
  });
  const marker = newMarker();
  onTestFinished(() => reap(marker));
  const args = ["engine.mjs", script, marker, "log"];
  return { engine: execa(process.execPath, args, { cwd, reject: false }) };
}

test("the children die when the engine is killed", async () => {
  const { engine } = await startEngine(
    `${sleeper({ detached: true })}; ${sleeper({ env: {} })}; echo $$; sleep 60`,
  );
  const pids = [];
  for await (const pid of engine) {
    if (pids.push(pid) < 3) continue;
    expect(pids.map(isRunning)).toEqual([true, true, true]);
    engine.kill("SIGKILL");
  }
  await expect.poll(() => pids.map(isRunning), { timeout: 10_000 }).toEqual([false, false, false]);
});

test("the watchdog keeps neither the engine nor its streams open", async () => {
  const { engine } = await startEngine("echo done");
  expect(await engine).toMatchObject({ exitCode: 0, stdout: "done", stderr: "" });
});
