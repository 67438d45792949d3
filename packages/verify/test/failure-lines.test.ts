import { expect, test } from "vitest";
import { FailureLines } from "../src/excerpt/failure-lines.ts";

function read(output) {
  const lines = new FailureLines();
  for (const line of output.split("\n")) lines.add(line);
  const { failures, counted } = lines.finish();
  return { failures: failures.map(({ steady }) => String(steady)).sort(), counted };
}

test.each([
  ["times", "12:00:01 FAIL login (35ms)", "09:59:59 FAIL login (1.2 s)"],
  ["dates", "Wed Dec 30 23:59:59 2026 error: no", "Thu Dec 31 00:00:01 2026 error: no"],
  ["stamps", "[2026-12-30T10:00:00.1Z] ERROR no", "[2026-12-31T11:02:03.456Z] ERROR no"],
  ["ports", "error: refused by 127.0.0.1:4312", "error: refused by 127.0.0.1:51877"],
  ["ids", "FAIL job 3fa9c01d id=kqzvw", "FAIL job 77b0e2aa id=aplmx"],
  ["an id with no letter", "FAIL job 3fa9c01d", "FAIL job 12345678"],
  ["an id with no digit", "FAIL job 3fa9c01d", "FAIL job abcdefab"],
  ["random names", "FAIL job k3j9x0q2mz", "FAIL job 8zkwpqla1x"],
  ["scratch paths", "cannot open /tmp/tmp.Ab3/x", "cannot open /tmp/tmp.zzQ/x"],
  ["line numbers", "src/a.c:3: no tabs", "src/a.c:41: no tabs"],
  ["order", "FAIL a\nFAIL b", "FAIL b\nFAIL a"],
  ["progress", "..F 3/9 33%\nChecking a.c\na is wrong", "[#####] 100%\nChecking new.c\na is wrong"],
  ["passes", "ok a\nb is wrong", "ok a\nPASS handles errors\nnew.c: ok\n✓ c\nb is wrong"],
  ["chatter", "hello\nFAIL a", "hello\nseeded the database\nFAIL a"],
  ["retries", "error: retry 1\nFAIL a", "error: retry 1\nerror: retry 2\nFAIL a"],
  ["make's own line", "FAIL a\nmake: *** [Makefile:2: a] Error 1", "FAIL a"],
])("%s make no difference", (_, before, after) => {
  expect(read(before).failures).not.toEqual([]);
  expect(read(after).failures).toEqual(read(before).failures);
});

test.each([
  ["another name", "FAIL login", "FAIL export"],
  ["another numbered test", "FAIL case 1", "FAIL case 2"],
  ["a number in a name", "FAIL test_1", "FAIL test_2"],
  ["another file", "a1.js uses var\nFAILED", "a2.js uses var\nFAILED"],
  ["the same fault twice in a file", "a.c:3: no tabs", "a.c:3: no tabs\na.c:9: no tabs"],
  ["a line with no word of failure", "login is broken", "login is broken\nexport is broken"],
  ["such a line above a last word", "login is broken\nFAILED", "export is broken\nFAILED"],
  ["a failure that speaks of passing", "FAIL a", "FAIL a\nFAIL: should pass"],
])("%s makes a difference", (_, before, after) => {
  expect(read(after).failures).not.toEqual(read(before).failures);
});

test.each([
  ["1 error", 1],
  ["3 passed, 2 failed", 2],
  ["2 of 9 checks failed", 2],
  ["Tests run: 9, Failures: 2, Errors: 1", 3],
  ["FAILED: 2 errors", 2],
])("`%s` counts %i", (summary, counted) => {
  expect(read(`FAIL a\n${summary}`)).toEqual({ failures: ["FAIL a"], counted });
});
