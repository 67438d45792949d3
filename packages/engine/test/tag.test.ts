import { expect, test } from "vitest";
import { readReport } from "../src/prompt/tag.ts";

const prompt =
  "Do it. If the key is missing, then end with <promise>BLOCKED:no key</promise>\nMore.";
const tagOf = (message: string) => readReport(message, prompt).tag;

test.each([
  ["<promise>BLOCKED:no key</promise>", "blocked", "no key"],
  ["I tried.\n\n<promise>DECIDE: REST or\nRPC? </promise>\n\n", "decide", "REST or RPC?"],
  ["Checked. **<promise>NOCHANGE:a < b holds</promise>**", "no-change", "a < b holds"],
  ["```\ncode\n```\n<promise>BLOCKED:</promise>", "blocked", "The agent gave no reason."],
  ["Done. <promise>COMPLETE</promise>", "complete", ""],
  ["<complete>ALL_TASKS_DONE</complete>\r\n", "complete", ""],
])("%j ends with a tag", (message, kind, text) => {
  expect(tagOf(message)).toEqual({ kind, text });
});

test.each([
  "<promise>BLOCKED:early</promise> but then I solved it.",
  "I would print `<promise>BLOCKED:x</promise>`",
  'The tag is "<promise>NOCHANGE:x</promise>"',
  "> <promise>BLOCKED:quoted</promise>",
  "```\n<promise>BLOCKED:fenced</promise>",
  "<promise>BLOCKED:reason</promise>",
  "<promise>NOCHANGE:</promise>",
  "<promise>blocked:lower case</promise>",
  "If the key is missing, then end with <promise>BLOCKED:no key</promise>",
  prompt,
])("%j has none", (message) => {
  expect(tagOf(message)).toBeNull();
});

test("the lesson and the tag are not part of the summary", () => {
  const message =
    "Added \u001b[31mit\u001b[0m.\n**Learned:** tests need TZ=UTC\n<promise>COMPLETE</promise>";
  expect(readReport(message, prompt)).toMatchObject({
    summary: "Added it.",
    learned: "tests need TZ=UTC",
  });
});
