import fs from "node:fs";
import { parseArguments } from "./src/arguments.mjs";
import { select, stages } from "./src/graph.mjs";
import { InputError } from "./src/input-error.mjs";
import { loadPipeline } from "./src/load.mjs";
import { runJobs } from "./src/schedule.mjs";

try {
  const options = parseArguments(process.argv.slice(2));
  const jobs = select(loadPipeline(options.file), options.only);
  if (options.command === "validate") console.log("valid");
  else if (options.command === "plan") printPlan(jobs);
  else await run(jobs, options);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}

function printPlan(jobs) {
  for (const [index, ids] of stages(jobs).entries()) console.log(`${index + 1}: ${ids.join(" ")}`);
}

async function run(jobs, options) {
  const results = await runJobs(jobs, options);
  const failed = results.some(({ status }) => status === "failed");
  for (const { id, status } of results) console.log(`${id}: ${status}`);
  if (options.report) {
    const report = { status: failed ? "failed" : "success", jobs: results };
    fs.writeFileSync(options.report, `${JSON.stringify(report, null, 2)}\n`);
  }
  process.exitCode = failed ? 1 : 0;
}
