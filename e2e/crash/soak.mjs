// Reads the soak's flags and hands over to Vitest, since Node 20 cannot run TypeScript.
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

function refuse(message) {
  console.error(
    `${message}\nUsage: npm run soak -- [[--kills N] [--parallel N] | --exhaustive] [--seed S]`,
  );
  process.exit(64);
}

function readFlags() {
  const options = {
    kills: { type: "string", default: "1000" },
    parallel: { type: "string" },
    seed: { type: "string", default: "1" },
    exhaustive: { type: "boolean", default: false },
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

const flags = readFlags();
if (!/^[1-9]\d*$/.test(flags.kills)) refuse("--kills takes a whole number above 0.");
if (!/^[1-9]\d*$/.test(flags.parallel ?? "1")) refuse("--parallel takes a whole number above 0.");
if (flags.exhaustive && flags.parallel)
  refuse("--exhaustive repeats a run instant by instant, which --parallel does not allow.");
if (process.platform !== "linux")
  refuse("The soak looks for processes in /proc, so it needs Linux.");

const widths = flags.parallel ? [Number(flags.parallel)] : [1, 3];
process.env.SOAK_OPTIONS = JSON.stringify({ ...flags, kills: Number(flags.kills), widths });
await startVitest("test", [], { dir: "crash", run: true, disableConsoleIntercept: true });
