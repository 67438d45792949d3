// `npm run bench -- [NAME…] [--rounds N]`. Each row is measured beside its baseline, in turns.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { cluster } from "./cluster.mjs";
import { failures } from "./failures.mjs";
import { fullSize } from "./full-size.mjs";
import { growth } from "./growth.mjs";
import { memory } from "./memory.mjs";
import { largeRepository, smallRepository } from "./overhead.mjs";
import { packages } from "./packages.mjs";
import { ralphy } from "./ralphy.mjs";
import { scale } from "./scale.mjs";
import { schedule, scheduleWithLadder } from "./schedule.mjs";
import { service, stalledReaders } from "./service.mjs";
import { slices } from "./slices.mjs";
import { startUp } from "./start-up.mjs";

const benchmarks = {
  small: smallRepository,
  large: largeRepository,
  schedule,
  ladder: scheduleWithLadder,
  "start-up": startUp,
  memory,
  packages,
  growth,
  service,
  stalled: stalledReaders,
  scale,
  failures,
  slices,
  cluster,
  ralphy,
  "full-size": fullSize,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" } },
});
// One is a large download and the other takes long, so they are only measured when they are named.
const usual = Object.keys(benchmarks).filter((name) => !["ralphy", "full-size"].includes(name));
const names = positionals.length > 0 ? positionals : usual;
if (names.some((name) => !Object.hasOwn(benchmarks, name)) || !/^[1-9]\d*$/.test(values.rounds)) {
  console.error(`Usage: npm run bench -- [${Object.keys(benchmarks).join(" ")}] [--rounds N]`);
  process.exit(64);
}

const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0].model}, ${gigabytes} GB, Node ${process.version}\n`);
console.log("| Workload | Baseline | Pawl | Result | Target | |\n|---|---|---|---|---|---|");
for (const name of names) {
  for (const { workload, baseline, pawl, result, target, met } of await benchmarks[name](
    Number(values.rounds),
  )) {
    console.log(
      `| ${[workload, baseline, pawl, result, target, target && (met ? "met" : "missed")].join(" | ")} |`,
    );
  }
}
