import { expect, test } from "vitest";
import { inheritedEnvironment } from "../src/environment.ts";

const agent = {
  reports: "tokens" as const,
  billingVariables: ["OWN_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"],
  forgeTokenVariable: "OWN_TOKEN",
  needs: () => ({ variables: [], domains: [], state: [] }),
};

test.each([
  [{ GITHUB_TOKEN: "b", GH_TOKEN: "a" }, {}, { OWN_TOKEN: "a" }],
  [{ GITHUB_TOKEN: "b", GH_TOKEN: "" }, {}, { OWN_TOKEN: "b" }],
  [{ OWN_TOKEN: "c", GH_TOKEN: "a" }, {}, { OWN_TOKEN: "c" }],
  [{ GH_TOKEN: "a" }, { drop: ["GH_*"] }, {}],
  [{ GH_TOKEN: "a" }, { pass: ["GH_TOKEN"] }, { OWN_TOKEN: "a", GH_TOKEN: "a" }],
])("of %j with %j, an agent that signs in with a forge's token gets %j", (env, rules, expected) => {
  const workspace = { env: { pass: [], drop: [], ...rules }, sandbox: null };
  expect(inheritedEnvironment(env, workspace, agent)).toEqual(expected);
});
