import { expect, test } from "vitest";
import { isVouchedFor } from "../src/gitea/quotation.ts";

const body = "Paint it.\r\n\r\n> Blue, they said\r\n  - soon";
const whole = "> Paint it.\n> \n> > Blue, they said\n>   - soon\n\n";

test.each([
  ["a writer's quotation of all of it", { text: whole }, true],
  ["an outsider's", { text: whole, byTeam: false }, false],
  ["Pawl's own", { text: whole, isOwn: true }, false],
  ["a quotation of a part", { text: "> Paint it." }, false],
  ["a quotation of more", { text: `${whole}> Or not.` }, false],
  ["a quotation with an answer", { text: `${whole}Never.` }, false],
])("a body and %s", (_, comment, expected) => {
  const comments = [{ id: "1", author: "ann", at: 0, byTeam: true, isOwn: false, ...comment }];
  expect(isVouchedFor(body, comments)).toBe(expected);
});
