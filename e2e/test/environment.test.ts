import { expect, test } from "vitest";
import { createProject, doTask, planOf } from "../support/project.ts";

const secrets = {
  GH_TOKEN: "a",
  GITHUB_TOKEN: "b",
  GITEA_TOKEN: "f",
  GITLAB_TOKEN: "g",
  LINEAR_API_KEY: "i",
  JIRA_URL: "j",
  JIRA_EMAIL: "k",
  JIRA_API_TOKEN: "l",
  PAWL_TOKEN: "c",
  PAWL_FORGE_WEBHOOK_SECRET: "h",
  SHOP_KEY: "d",
  SHOP_URL: "e",
};
const record = (who: string) => `env > "$SCRATCH/${who}"`;

/** Which of the variables the agent, setup, a rung and `pawl verify` each inherit. */
async function inheritedWith(env: object) {
  const config = { env, setup: record("setup"), ladder: [{ name: "env", run: record("rung") }] };
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify(config),
  });
  Object.assign(project.env, secrets);
  const seenBy = (who: string) =>
    Object.keys(secrets).filter((name) =>
      project.lines(who).some((line) => line.startsWith(`${name}=`)),
    );

  expect(await project.run(`${record("agent")}; ${doTask}`)).toMatchObject({ exitCode: 0 });
  const inRun = ["agent", "setup", "rung"].map(seenBy);
  expect(await project.pawl("verify")).toMatchObject({ exitCode: 0 });
  return [...inRun, seenBy("rung")];
}

test("the tokens of forges, of trackers and of Pawl are not inherited", async () => {
  expect(await inheritedWith({})).toEqual(Array(4).fill(["SHOP_KEY", "SHOP_URL"]));
});

test("`pass` beats `drop` and the defaults, but never passes Pawl's own token", async () => {
  const env = { drop: ["SHOP_*"], pass: ["SHOP_URL", "GH_TOKEN", "PAWL_TOKEN", "PAWL_FORGE_*"] };
  expect(await inheritedWith(env)).toEqual(Array(4).fill(["GH_TOKEN", "SHOP_URL"]));
});
