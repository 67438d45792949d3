import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { openHost, type Host } from "@pawl/host";
import { currentProcess } from "@pawl/process";
import { expect, onTestFinished, test, vi } from "vitest";
import { withLock } from "../src/lock.ts";

vi.mock("@pawl/process", { spy: true });

/** Takes the lock in the name of a process that has ended, and never gives it back. */
async function dieHolding(host: Host, folder: string) {
  const ended = spawn("true");
  await once(ended, "close");
  vi.mocked(currentProcess).mockReturnValueOnce({ pid: ended.pid ?? 0, startTime: "earlier" });
  await new Promise((taken) => void withLock(host, folder, () => new Promise(taken)));
}

/** How each fared. They come a turn of the event loop apart, to meet at every step of a takeover. */
async function contend(hosts: Host[], folder: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const tries: Promise<unknown>[] = [];
  const outcomes: Promise<string>[] = [];
  for (const host of hosts) {
    outcomes.push(
      new Promise((tell) => {
        const hold = () => (tell("holds it"), released);
        tries.push(withLock(host, folder, hold).catch((error: Error) => tell(error.message)));
      }),
    );
    await nextTurn();
  }
  const told = await Promise.all(outcomes);
  release();
  await Promise.all(tries);
  return told;
}

test("of those who find a dead holder's lock at once, one takes it", async () => {
  const home = fs.mkdtempSync(path.join(tmpdir(), "pawl-eval-lock-"));
  const hosts = await Promise.all(Array.from({ length: 8 }, () => openHost({ home, env: {} })));
  onTestFinished(() => {
    for (const host of hosts) host.close();
    fs.rmSync(home, { recursive: true });
  });
  const refused = `Process ${process.pid} is working on this eval.`;

  for (let round = 0; round < 10; round++) {
    await dieHolding(hosts[0], home);
    expect((await contend(hosts, home)).filter((told) => told !== refused)).toEqual(["holds it"]);
  }
});
