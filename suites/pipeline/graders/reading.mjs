import assert from "node:assert/strict";
import { test } from "node:test";
import { call, exits, folder, invalid, jobs, log, logs, refused, succeeds } from "./support.mjs";

/** What a job sees of the variables A, B, C…, given these lines under the top-level `env`. */
function values(count, ...envLines) {
  const names = ["A", "B", "C", "D"].slice(0, count).map((name) => `"$${name}"`);
  const job = jobs({ show: [`run: printf '%s~' ${names.join(" ")} > seen`] });
  const result = succeeds(`${["env:", ...envLines].join("\n  ")}\n${job}`);
  return result.read("seen").split("~").slice(0, -1);
}

test("cli: validate accepts a good file and runs nothing", () => {
  const result = exits(0, call("validate", jobs({ one: logs("one") })));
  assert.equal(result.stdout, "valid\n");
  assert.deepEqual(log(result), []);
});

test("cli: an unknown command, an unknown option and a missing file are refused", () => {
  const yaml = jobs({ one: logs("one") });
  refused(call("launch", yaml), /launch/);
  refused(call("run", yaml, "--quickly"), /--quickly/);
  refused(folder().call("run", "absent.yml"), /absent\.yml/);
});

test("cli: bad values of options are refused", () => {
  const yaml = jobs({ one: logs("one") });
  refused(call("run", yaml, "--parallel", "0"), /parallel/);
  refused(call("run", yaml, "--env", "BARE"), /env/);
  refused(call("run", yaml, "--only", "ghost"), /ghost|--only/);
});

test("yaml: plain scalars stay as written", () => {
  const seen = values(4, "A: 1.10", "B: 007", "C:", `D: it's at db:5432 [or "near"]`);
  assert.deepEqual(seen, ["1.10", "007", "", `it's at db:5432 [or "near"]`]);
});

test("yaml: quoted scalars and their escapes", () => {
  const seen = values(2, String.raw`A: ' it''s \n '`, String.raw`B: "a\tb\n\"c\" \\n"`);
  assert.deepEqual(seen, [" it's \\n ", 'a\tb\n"c" \\n']);
});

test("yaml: comments end a line, but not within a word or quotes", () => {
  const seen = values(3, "# first", "A: one  # gone", "", "B: page#top", "C: 'x # y' # gone");
  assert.deepEqual(seen, ["one", "page#top", "x # y"]);
});

test("yaml: literal blocks keep their text", () => {
  const seen = values(2, "A: |", "  one: 1", "", "    # two", "", "B: |-", "    three", "    four");
  assert.deepEqual(seen, ["one: 1\n\n  # two\n", "three\nfour"]);
});

test("yaml: block lists and flow lists", () => {
  const yaml = jobs({
    deep: ["run:", "  - echo a >> log", "  - 'echo b >> log'"],
    level: ["run:", "- echo c >> log", "- echo d >> log", "needs: []"],
    flow: ['run: [echo e >> log, "echo f, g >> log"] # two'],
  });
  assert.deepEqual(log(succeeds(yaml)), ["a", "b", "c", "d", "e", "f, g"]);
});

test("yaml: a document marker, CRLF and other widths of indentation", () => {
  const yaml =
    "---\r\njobs:\r\n    one:\r\n     run: |\r\n        echo a >> log\r\n        echo b >> log\r\n";
  assert.deepEqual(log(succeeds(yaml)), ["a", "b"]);
});

test("yaml: bad indentation and repeated keys give their line", () => {
  invalid("jobs:\n  one:\n\trun: exit 0\n", /line 3\b/);
  invalid("jobs:\n  one:\n      run: exit 0\n    retries: 1\n", /line 4\b/);
  invalid("# ci\n\njobs:\n  one:\n    run: exit 0\n  one:\n    run: exit 0\n", /line 6\b/);
});

test("yaml: unclosed quotes and lists give their line", () => {
  invalid('jobs:\n  one:\n    run: "exit 0\n', /line 3\b/);
  invalid("jobs:\n  one:\n    run: exit 0\n    needs: [a, b\n", /line 4\b/);
});

test("schema: jobs and their commands are required", () => {
  invalid("env:\n  A: b\n", /jobs/);
  invalid(jobs({ idle: ["retries: 1"] }), /idle|run/);
  invalid(jobs({ idle: ["run: []"] }), /idle|run/);
});

test("schema: unknown keys are refused before any job runs", () => {
  invalid(`stages: [a]\n${jobs({ one: logs("one") })}`, /stages/);
  refused(
    call("run", jobs({ early: logs("early"), late: logs("late", "retrys: 1") })),
    /retrys|late/,
  );
});

test("schema: values of the wrong kind are refused", () => {
  for (const key of [
    "retries: 1.5",
    "retry-delay: -1",
    "timeout: 0",
    "allow-failure: maybe",
    "env: [a]",
  ]) {
    invalid(jobs({ faulty: logs("faulty", key) }), new RegExp(`faulty|${key.split(":")[0]}`));
  }
});

test("schema: ids start with a letter, and may be any such word", () => {
  invalid(jobs({ "2nd": logs("second") }), /2nd/);
  const yaml = jobs({ "Unit_test-2": logs("b", "needs: constructor"), constructor: logs("a") });
  assert.deepEqual(log(succeeds(yaml)), ["a", "b"]);
});

test("graph: an unknown need is refused", () => {
  invalid(jobs({ lonely: logs("lonely", "needs: toString") }), /lonely|toString/);
});

test("graph: a cycle is refused, naming its jobs alone", () => {
  const yaml = jobs({
    bystander: logs("x", "needs: alpha"),
    alpha: logs("x", "needs: beta"),
    beta: logs("x", "needs: gamma"),
    gamma: logs("x", "needs: alpha"),
  });
  assert.doesNotMatch(invalid(yaml, /cycle/i, /alpha/, /beta/, /gamma/).stderr, /bystander/);
  invalid(jobs({ selfish: logs("x", "needs: selfish") }), /cycle/i, /selfish/);
});

const release = jobs({
  ship: logs("ship", "needs: [fetch, unit]"),
  unit: logs("unit", "needs: build"),
  lint: logs("lint", "needs: fetch"),
  build: logs("build", "needs: fetch"),
  fetch: logs("fetch"),
  docs: logs("docs"),
});

test("graph: plan prints the stages and runs nothing", () => {
  const result = exits(0, call("plan", release));
  assert.equal(result.stdout, "1: fetch docs\n2: lint build\n3: unit\n4: ship\n");
  assert.deepEqual(log(result), []);
});

test("graph: the first ready job in the file runs next", () => {
  assert.deepEqual(log(succeeds(release)), ["fetch", "lint", "build", "unit", "ship", "docs"]);
});

test("graph: --only keeps the named jobs and all that they need", () => {
  const planned = call("plan", release, "--only", "unit", "--only", "docs");
  assert.equal(planned.stdout, "1: fetch docs\n2: build\n3: unit\n");
  const result = succeeds(release, "--only", "unit");
  assert.deepEqual(log(result), ["fetch", "build", "unit"]);
  assert.doesNotMatch(result.stdout, /^(ship|lint|docs):/m);
});
