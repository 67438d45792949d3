import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import net from "node:net";
import { test } from "node:test";
import {
  awaits,
  breaks,
  exits,
  fails,
  folder,
  jobs,
  lines,
  log,
  logs,
  reported,
  succeeds,
  summary,
} from "./support.mjs";

const report = ["--report", "report.json"];

test("run: each command has its own shell, and the first failure ends the job", () => {
  const run = "run: [X=set, echo x$X >> log, exit 4, echo late >> log]";
  const result = breaks(jobs({ steps: [run] }));
  assert.deepEqual(log(result), ["x"]);
  summary(result, { steps: "failed" });
});

test("run: lines are prefixed, kept whole and sent to their own stream", () => {
  const run = String.raw`run: printf 'one\ntw'; sleep 0.1; printf 'o\nlast'; echo oops >&2`;
  const { stdout, stderr } = succeeds(jobs({ talk: [run] }));
  const said = lines(stdout).filter((line) => /^\[talk\] (one|tw|o|last)/.test(line));
  assert.deepEqual(said, ["[talk] one", "[talk] two", "[talk] last"]);
  assert.ok(lines(stderr).includes("[talk] oops"), stderr);
});

test("run: later sources of variables win", () => {
  const job = ["run: echo $INHERITED $SHADOWED $B $C $PIPELINE_JOB >> log"];
  const yaml = jobs({ one: [...job, "env:", "  B: job", "  C: job"], two: job });
  const result = succeeds(`env:\n  SHADOWED: top\n  B: top\n${yaml}`, "--env", "C=a=b");
  assert.deepEqual(log(result), ["outside top job a=b one", "outside top top a=b two"]);
});

test("run: folders are relative to the pipeline file, and a missing one fails its job", () => {
  const yaml = jobs({
    lost: ["run: exit 0", "cwd: absent"],
    here: ["run: touch here"],
    below: ["run: touch below", "cwd: app"],
  });
  const files = { "ci/main.yml": yaml, "ci/app/keep": "" };
  const result = exits(1, folder(files).call("run", "ci/main.yml", ...report));
  assert.ok(result.has("ci/here") && result.has("ci/app/below"));
  reported(result, { status: "failed", exitCode: null }, { exitCode: 0 }, { exitCode: 0 });
});

test("failure: dependent jobs are skipped and the others go on", () => {
  const result = breaks(
    jobs({
      last: logs("last", "needs: next"),
      bad: fails(),
      next: logs("next", "needs: bad"),
      free: logs("free"),
    }),
  );
  assert.deepEqual(log(result), ["free"]);
  summary(result, { last: "skipped", bad: "failed", next: "skipped", free: "success" });
});

test("failure: an allowed one counts as a success", () => {
  const yaml = jobs({ bad: fails("allow-failure: true"), next: logs("next", "needs: bad") });
  summary(succeeds(yaml, "--fail-fast"), { bad: "allowed-failure", next: "success" });
  summary(breaks(yaml.replace("true", "false")), { bad: "failed", next: "skipped" });
});

test("failure: --fail-fast skips all that has not started", () => {
  const yaml = jobs({
    bad: fails(),
    free: logs("free"),
    tidy: logs("tidy", "needs: bad", "if: always()"),
  });
  const result = breaks(yaml, "--fail-fast");
  assert.deepEqual(log(result), []);
  summary(result, { bad: "failed", free: "skipped", tidy: "skipped" });
});

test("report: every job is described, in the file's order", () => {
  const yaml = jobs({ after: logs("after", "needs: bad"), bad: fails(), good: logs("good") });
  const result = breaks(yaml, ...report);
  const rest = { timedOut: false, outputs: {} };
  reported(
    result,
    { id: "after", status: "skipped", attempts: 0, exitCode: null, ...rest },
    { id: "bad", status: "failed", attempts: 1, exitCode: 3, ...rest },
    { id: "good", status: "success", attempts: 1, exitCode: 0, ...rest },
  );
  assert.equal(JSON.parse(result.read("report.json")).status, "failed");
  const good = succeeds(yaml, "--only", "good", ...report);
  assert.equal(JSON.parse(good.read("report.json")).status, "success");
});

test("parallel: a job starts as soon as its needs have ended", () => {
  const yaml = jobs({
    slow: [`run: ${awaits("done")}`],
    first: ["run: exit 0"],
    second: ["run: touch done", "needs: first"],
  });
  summary(succeeds(yaml, "--parallel", "2"), {
    slow: "success",
    first: "success",
    second: "success",
  });
});

test("parallel: no more jobs run than the limit, which is 1 by default", () => {
  const job = ["run: echo 1 >> log; sleep 0.3; echo -1 >> log"];
  const yaml = jobs({ a: job, b: job, c: job });
  const peak = (result) => {
    let running = 0;
    return Math.max(...log(result).map((step) => (running += Number(step))));
  };
  assert.equal(peak(succeeds(yaml)), 1);
  assert.ok([1, 2].includes(peak(succeeds(yaml, "--parallel", "2"))));
});

test("retries: a job starts over until an attempt succeeds", () => {
  const run = "run: [echo $PIPELINE_ATTEMPT >> log, test $PIPELINE_ATTEMPT = 3]";
  const result = succeeds(jobs({ flaky: [run, "retries: 5"] }), ...report);
  assert.deepEqual(log(result), ["1", "2", "3"]);
  reported(result, { status: "success", attempts: 3, exitCode: 0 });
});

test("retries: a job fails once they are used up", () => {
  const yaml = jobs({ bad: ["run: exit 1$PIPELINE_ATTEMPT", "retries: 2"] });
  reported(breaks(yaml, ...report), { status: "failed", attempts: 3, exitCode: 13 });
});

test("retries: the delay doubles", () => {
  const run = "run: touch at-$PIPELINE_ATTEMPT; exit 1";
  const { dir } = breaks(jobs({ bad: [run, "retries: 3", "retry-delay: 0.2"] }));
  const at = (attempt) => fs.statSync(`${dir}/at-${attempt}`).mtimeMs;
  // Only lower bounds hold on a busy machine. The margin is for the clock of file times.
  for (const [index, least] of [200, 400, 800].entries()) {
    const waited = at(index + 2) - at(index + 1);
    assert.ok(waited > least - 30, `retry ${index + 1} came after ${waited} ms`);
  }
});

test("timeout: it covers all the commands of an attempt", () => {
  const yaml = jobs({
    slow: ["run: [sleep 0.4, sleep 0.4, sleep 0.4]", "timeout: 0.7"],
    quick: ["run: exit 0", "timeout: 600"],
  });
  reported(
    breaks(yaml, ...report),
    { status: "failed", exitCode: null, timedOut: true },
    { status: "success", exitCode: 0, timedOut: false },
  );
});

test("timeout: each attempt has it anew", () => {
  const run = "run: test $PIPELINE_ATTEMPT = 2 || sleep 10; sleep 0.1";
  const yaml = jobs({ slow: [run, "timeout: 5", "retries: 1"] });
  reported(succeeds(yaml, ...report), { status: "success", attempts: 2, timedOut: false });
});

test("timeout: it kills all that the command started", async () => {
  const run = "run: (trap '' TERM; echo began; sleep 16; echo survived) > pipe 2>&1 & wait";
  const { dir, call } = folder({ "ci.yml": jobs({ stuck: [run, "timeout: 5"] }) });
  execFileSync("mkfifo", [`${dir}/pipe`]);
  const fd = fs.openSync(`${dir}/pipe`, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  summary(exits(1, call("run", "ci.yml")), { stuck: "failed" });
  const buffer = Buffer.alloc("began\n".length);
  assert.equal(fs.readSync(fd, buffer), buffer.length, "the command never began");
  // The pipe ends once the last process that holds it is gone.
  const rest = await new net.Socket({
    fd,
    writable: false,
    signal: AbortSignal.timeout(20_000),
  }).toArray();
  assert.equal(rest.join(""), "");
});
