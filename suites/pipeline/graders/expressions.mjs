import assert from "node:assert/strict";
import { test } from "node:test";
import {
  breaks,
  fails,
  invalid,
  jobs,
  log,
  logs,
  reported,
  succeeds,
  summary,
} from "./support.mjs";

/** Asserts, for each condition, whether a job that has it runs. */
function decides(expected, ...args) {
  const conditions = Object.keys(expected);
  const entries = conditions.map((text, n) => [`j${n}`, logs(n, `if: ${JSON.stringify(text)}`)]);
  const ran = log(succeeds(jobs(Object.fromEntries(entries)), ...args));
  const actual = conditions.map((text, n) => [text, ran.includes(String(n))]);
  assert.deepEqual(Object.fromEntries(actual), expected);
}

const writes = (...outputs) => `run: printf '%s\\n' ${outputs.join(" ")} >> "$PIPELINE_OUTPUT"`;

test("if: texts are compared exactly", () => {
  decides(
    {
      "env.INHERITED == 'outside'": true,
      "env.INHERITED == 'Outside'": false,
      "env.UNSET != ''": false,
      "'1' != '1.0'": true,
      "env.ODD=='it''s (a || b)'": true,
    },
    "--env",
    "ODD=it's (a || b)",
  );
});

test("if: only the empty text and false are false", () => {
  decides({
    true: true,
    false: false,
    "'false'": false,
    "env.UNSET": false,
    "'0'": true,
    "!env.UNSET": true,
    "true == 'true'": true,
  });
});

test("if: operators bind in their order", () => {
  decides({
    "true || false && false": true,
    "(true || false) && false": false,
    "false && false == false": false,
    "!'a' == 'b'": false,
    "!('a' == 'b')": true,
    "('a' || 'b') == true": true,
  });
});

test("if: a false one skips the job and those that need it, and fails nothing", () => {
  const yaml = jobs({
    off: logs("off", "if: env.MODE != 'dry'", "env:", "  MODE: dry"),
    next: logs("next", "needs: off"),
    rescue: logs("rescue", "needs: off", "if: failure()"),
  });
  summary(succeeds(yaml), { off: "skipped", next: "skipped", rescue: "skipped" });
});

test("if: one that calls no function also requires success", () => {
  const yaml = jobs({
    bad: fails(),
    plain: logs("plain", "needs: bad", "if: false || true"),
    quoted: logs("quoted", "needs: bad", "if: env.UNSET != 'always()'"),
    tidy: logs("tidy", "needs: bad", "if: always()"),
  });
  assert.deepEqual(log(breaks(yaml)), ["tidy"]);
});

test("if: failure() looks at indirect needs, and success() at direct ones", () => {
  const yaml = jobs({
    bad: fails(),
    soft: fails("allow-failure: true"),
    tidy: logs("tidy", "needs: bad", "if: always()"),
    alarm: logs("alarm", "needs: tidy", "if: failure()"),
    onward: logs("onward", "needs: tidy", "if: success()"),
    calm: logs("calm", "needs: soft", "if: failure()"),
  });
  assert.deepEqual(log(breaks(yaml)), ["tidy", "alarm", "onward"]);
});

test("if: the statuses and outputs of earlier jobs can be read", () => {
  const yaml = jobs({
    "pre-check": [writes("changed=yes")],
    soft: fails("allow-failure: true", "needs: pre-check"),
    a: logs("a", "needs: soft", "if: jobs.soft.status == 'allowed-failure'"),
    b: logs("b", "needs: soft", "if: jobs.pre-check.outputs.changed == 'yes'"),
    c: logs("c", "needs: soft", "if: jobs.pre-check.outputs.other"),
  });
  assert.deepEqual(log(succeeds(yaml)), ["a", "b"]);
});

test("if: bad expressions make the pipeline invalid", () => {
  for (const text of ["env.A ==", "(true", "true true", "sometimes()", "process.exit"]) {
    invalid(jobs({ faulty: logs("x", `if: ${text}`) }), /faulty/);
  }
});

test("if: a job that is not needed cannot be read", () => {
  const other = logs("other");
  invalid(jobs({ other, nosy: logs("x", "if: jobs.other.status == 'success'") }), /nosy/);
  invalid(jobs({ other, nosy: logs("x", "env:", "  A: ${{ jobs.other.outputs.a }}") }), /nosy/);
});

test("outputs: lines are split at the first equals sign, and the last one wins", () => {
  const yaml = jobs({ make: [writes("a=1", "noise", "query=x=y", "a=2")], idle: logs("idle") });
  const result = succeeds(yaml, "--report", "report.json");
  reported(result, { outputs: { a: "2", query: "x=y" } }, { outputs: {} });
});

test("outputs: only those of the last attempt count", () => {
  const run = `${writes("try$PIPELINE_ATTEMPT=yes")}; test $PIPELINE_ATTEMPT = 2`;
  const result = succeeds(jobs({ flaky: [run, "retries: 1"] }), "--report", "report.json");
  reported(result, { outputs: { try2: "yes" } });
});

test("outputs: expressions in env are replaced once, and those in commands never", () => {
  const yaml = jobs({
    make: [writes("version=1.4", "'raw=${{ true }} $&'")],
    use: [
      "needs: make",
      "env:",
      "  SHADOWED: job",
      "  TAG: v${{ jobs.make.outputs.version }}-${{env.SHADOWED}}-${{ 'a' == 'b' }}",
      "  RAW: ${{ jobs.make.outputs.raw }}",
      `run: printf '%s\\n' "$TAG" "$RAW" '\${{ false }}' >> log`,
    ],
  });
  assert.deepEqual(log(succeeds(yaml)), ["v1.4-outside-false", "${{ true }} $&", "${{ false }}"]);
});
