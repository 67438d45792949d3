import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { LineSplitter } from "../src/output/read-output.ts";
import { isRunning, launch, node, scratchFolder } from "./harness.ts";

const megabyte = 1024 * 1024;

test("logs both streams and names the stream of each line", async () => {
  const { result, lines, logFile } = launch("echo out; echo err >&2");
  await result;
  expect(lines).toContainEqual({ line: "out", stream: "stdout" });
  expect(lines).toContainEqual({ line: "err", stream: "stderr" });
  expect(readFileSync(logFile, "utf8").split("\n").sort()).toEqual(["", "err", "out"]);
});

test("lines survive any chunking", () => {
  const lines = [];
  const splitter = new LineSplitter((line) => lines.push(line));
  for (const byte of Buffer.from("é€\r\n\nlast")) splitter.push(Buffer.of(byte));
  splitter.end();
  expect(lines).toEqual(["é€", "", "last"]);
});

test("cuts a long line and goes on with the next", async () => {
  const { result, lines } = launch(node(`console.log("x".repeat(6e6) + "\\nnext")`));
  await result;
  expect(lines.map(({ line }) => line.length)).toEqual([4 * megabyte, 4]);
});

test("the tail is bounded and starts with a whole character", async () => {
  const { stdoutTail } = await launch(node(`process.stdout.write("€".repeat(1e5))`)).result;
  expect(stdoutTail).toBe("€".repeat(21_845));
});

test("a shared log keeps its head, its end and a count of what was cut", async () => {
  const supervision = { logFile: path.join(scratchFolder(), "log") };
  for (const name of ["one", "two"]) {
    const script = `echo ${name}; head -c 20000000 /dev/zero; echo ${name}`;
    await launch(script, { supervision }).result;
  }
  const log = readFileSync(supervision.logFile, "latin1");
  const [notice, cut] = /\n\[pawl: (\d+) bytes of output were cut here\]\n/.exec(log);
  expect([log.slice(0, 4), log.slice(-4)]).toEqual(["one\n", "two\n"]);
  expect(log.length).toBeLessThanOrEqual(10 * megabyte);
  expect(log.length - notice.length + Number(cut)).toBe(40_000_016);
});

test("500 MB of output leave memory flat", { timeout: 120_000 }, async () => {
  const peakBefore = process.resourceUsage().maxRSS;
  const { result, logFile } = launch("head -c 500000000 /dev/zero");
  expect((await result).ending).toEqual({ kind: "exited", code: 0 });
  expect((process.resourceUsage().maxRSS - peakBefore) * 1024).toBeLessThan(150 * megabyte);
  expect(statSync(logFile).size).toBeLessThanOrEqual(10 * megabyte);
});

test.runIf(existsSync("/dev/full"))("a full disk ends the child and is thrown", async () => {
  const { result, cwd } = launch("echo $$ > pid; echo hello; sleep 60", {
    supervision: { logFile: "/dev/full" },
  });
  await expect(result).rejects.toMatchObject({ code: "ENOSPC" });
  expect(isRunning(readFileSync(path.join(cwd, "pid"), "utf8"))).toBe(false);
});

test("an error in onLine ends the child and is thrown", async () => {
  const onLine = (pid) => {
    throw new Error(pid);
  };
  const error = await launch("echo $$; sleep 60", { onLine }).result.catch((error) => error);
  expect(isRunning(error.message)).toBe(false);
});
