import { expect, test } from "vitest";
import { verifier } from "../src/index.ts";
import { filesOf } from "./detect-harness.ts";

const files = filesOf({
  "package.json": {
    workspaces: ["packages/*"],
    scripts: { test: "vitest --changed", related: "sh related.sh" },
  },
  "related.sh": 'xargs vitest related < "$PAWL_CHANGED"',
  "packages/api/package.json": { scripts: { lint: 'xargs eslint < "$PAWL_CHANGED"' } },
});

test.each([
  ['xargs eslint < "$PAWL_CHANGED"', true],
  ["npm run related", true],
  ["turbo run lint", true],
  ["npm test", false],
  ["pytest --lf", false],
  ['turbo run test --filter="...[$PAWL_BASE]"', false],
])("whether %s reads the list of changed paths", async (command, expected) => {
  expect(await verifier.readsChanged(command, files)).toBe(expected);
});
