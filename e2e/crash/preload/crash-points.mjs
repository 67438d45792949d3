// For `node --import`. Finds the crash points of the program that it is loaded into, by watching
// the primitives, and kills it at the one that $CRASH_ORDER names. See `Order` in ../run-to-point.ts.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { claimFile } from "./claim-file.mjs";
import { trainPoint } from "./train-points.mjs";
import { watchDatabase } from "./watch-database.mjs";
import { watchFiles } from "./watch-files.mjs";
import { watchProcesses } from "./watch-processes.mjs";

const { closeSync, openSync, writeSync } = fs;
const kill = process.kill.bind(process);
const order = JSON.parse(process.env.CRASH_ORDER);
const trace = openSync(process.env.CRASH_TRACE, "w");
const note = (entry) => writeSync(trace, `${JSON.stringify(entry)}\n`);

let inFlight = 0;
let isDoomed = false;
let countdown = order.skip ?? 0;
/** After one effect and before the next, the world is the same, so one kill serves both points. */
const waiting = [];

function claim(point) {
  try {
    closeSync(openSync(claimFile(order.claims, point), "wx"));
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

/** Passes an instant that these points share. If it is the one to die at, gives the way to. */
function pass(points) {
  if (isDoomed || points.length === 0) return null;
  note({ passed: points });
  isDoomed = order.claims
    ? points.filter(claim).length > 0
    : "skip" in order && (!order.point || points.includes(order.point)) && countdown-- === 0;
  if (!isDoomed) return null;
  return () => {
    note({ killed: points });
    kill(process.pid, "SIGKILL");
  };
}

/**
 * `ways` are the ways to die inside the effect. If one is due, it comes back as `interrupt`.
 * `subject` says which task it is for, where that is known.
 */
function begin(site, ways, subject) {
  const pointsAt = (...moments) =>
    moments.flatMap(
      (way) => (order.train ? trainPoint(way, site, subject) : `${way} ${site}`) ?? [],
    );
  if (!isDoomed) note({ found: pointsAt("before", ...Object.keys(ways), "after") });
  pass([...waiting.splice(0), ...pointsAt("before")])?.();

  let interrupt;
  for (const [way, arrange] of Object.entries(ways)) {
    const die = pass(pointsAt(way));
    if (die) interrupt = () => arrange(die);
  }
  inFlight++;
  const end = () => {
    waiting.push(...pointsAt("after"));
    if (--inFlight > 0) pass(waiting.splice(0))?.();
  };
  return { interrupt, end };
}

process.on("exit", () => pass(waiting)?.());

// A run this short would otherwise be over before its timers had written anything.
const { setInterval } = globalThis;
globalThis.setInterval = (tick, ...rest) => {
  setImmediate(() => tick());
  return setInterval(tick, ...rest);
};

watchDatabase(begin);
watchProcesses(begin);
await watchFiles(begin);
syncBuiltinESMExports();
