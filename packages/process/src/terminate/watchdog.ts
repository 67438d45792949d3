import type { Writable } from "node:stream";
import { execa } from "execa";
import type { Mark } from "../marker.ts";
import script from "./watchdog.sh?raw";

const watched = new Set<string>();
let watchdog: Writable | null = null;

/** Has the processes with this mark killed if Pawl dies. The returned function cancels that. */
export function watchMark({ variable, stamp }: Mark): () => void {
  return watch(`${variable}:${stamp}`);
}

/** The same for a process group. Cancel it as soon as the group is empty, since its id is reused. */
export function watchGroup(leader: number): () => void {
  return watch(String(leader));
}

function watch(word: string): () => void {
  watched.add(word);
  report();
  return () => {
    watched.delete(word);
    report();
  };
}

function report(): void {
  watchdog ??= start();
  watchdog?.write(`${[...watched].join(" ")}\n`);
}

/** No handler runs on SIGKILL, but the kernel closes our end of a pipe, which the script waits for. */
function start(): Writable | null {
  const child = execa("/bin/sh", ["-c", script], {
    cwd: "/",
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
    extendEnv: false,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Pawl can do without a watchdog, since recovery also ends survivors. `report` starts another.
  const forget = (): void => {
    if (watchdog === child.stdin) watchdog = null;
  };
  child.then(forget, forget);
  child.unref();
  return child.pid === undefined ? null : child.stdin.on("error", forget);
}
