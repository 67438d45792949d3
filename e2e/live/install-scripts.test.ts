import path from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { createProject, offlineNpmrc, planOf } from "../support/project.ts";
import { installProgram } from "./support/install.ts";
import { packageManagers } from "./support/package-managers.ts";

/** Copies the schemas into the folder that it is given, and removes nothing there. */
const generator = `const fs = require("fs"), path = require("path");
const [from, to] = [path.join(__dirname, "schemas"), process.argv[2]];
fs.mkdirSync(to, { recursive: true });
for (const name of fs.readdirSync(from)) fs.copyFileSync(path.join(from, name), path.join(to, name));`;

const check = ["gen", "a/gen", "node_modules/.client"].map((folder) => `diff -r schemas ${folder}`);

test.each([["npm", null], ...Object.entries(packageManagers)] as const)(
  "with %s, the project's install scripts run for each task, and the install does not",
  async (_, manager) => {
    const project = createProject({
      "prd.json": planOf(2),
      ".gitignore": "node_modules\ngen\n.yarn\n",
      ".npmrc": offlineNpmrc,
      ...(manager?.name === "pnpm" && { "pnpm-workspace.yaml": "packages: [a]\n" }),
      ".yarnrc.yml": "nodeLinker: node-modules\nenableTelemetry: false\n",
      "package.json": JSON.stringify({
        private: true,
        workspaces: ["a"],
        scripts: { postinstall: "node generate.js gen && node generate.js node_modules/.client" },
      }),
      "a/package.json": JSON.stringify({
        name: "a",
        version: "1.0.0",
        scripts: { postinstall: "node ../generate.js gen" },
      }),
      "generate.js": generator,
      "schemas/first": "old\n",
    });
    if (manager)
      project.env.PATH = `${await installProgram(manager)}${path.delimiter}${project.env.PATH}`;
    const options = { cwd: project.dir, env: project.env, extendEnv: false };
    execaSync(manager?.name ?? "npm", ["install"], options);
    project.git("add", "-A");
    project.git("commit", "-qm", "Lock");

    const { exitCode, stderr } = await project.run(
      "echo $PAWL_TASK_ID | tee schemas/first schemas/$PAWL_TASK_ID",
      "--verify",
      check.join(" && "),
      "--attempts",
      "1",
    );
    expect(exitCode, stderr).toBe(0);
    const reason = "which the project's install scripts may read";
    expect(stderr.match(/T\d setup: .*/g), stderr).toEqual([
      expect.stringMatching(`^T1 .*${reason}`),
      expect.stringMatching(`^T2 .*${reason}`),
    ]);
  },
);

test.each([
  ["beside the packages", "gen", ["npm run"]],
  ["in a hidden folder of the packages", "node_modules/.client", ["npm run"]],
  // There the script rewrites what the install left, so what it skips may be work that it thinks done.
  ["among the packages", "node_modules/client", ["npm run", "npm install"]],
])("a file generated %s goes with its source", async (_, folder, commands) => {
  const scripts = { postinstall: `node generate.js ${folder}` };
  const project = createProject({
    "prd.json": planOf(2),
    ".gitignore": "node_modules\ngen\n",
    ".npmrc": offlineNpmrc,
    "package.json": JSON.stringify({ dependencies: { a: "file:a" }, scripts }),
    "a/package.json": JSON.stringify({ name: "a", version: "1.0.0" }),
    "generate.js": generator,
    "schemas/first": "old\n",
  });
  const rung = ["--verify", `diff -r schemas ${folder}`, "--attempts", "1"];
  const agent = "rm -f schemas/T1; echo $PAWL_TASK_ID > schemas/$PAWL_TASK_ID";
  const { exitCode, stderr } = await project.run(agent, ...rung);
  expect(exitCode, stderr).toBe(0);
  expect(stderr.match(/(?<=T2 setup: )npm \w+/g), stderr).toEqual(commands);
});

test.each([
  [
    "cannot run twice",
    "mkdir node_modules/made && cp schema node_modules/made",
    "node_modules/made",
  ],
  [
    "thinks that its work is done",
    "test -e node_modules/stamp || { touch node_modules/stamp; mkdir gen; cp schema gen; }",
    "gen",
  ],
])("a script that %s gets a new install", async (_, postinstall, folder) => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitignore": "node_modules\ngen\n",
    ".npmrc": offlineNpmrc,
    "package.json": JSON.stringify({ dependencies: { a: "file:a" }, scripts: { postinstall } }),
    "a/package.json": JSON.stringify({ name: "a", version: "1.0.0" }),
    schema: "old\n",
  });
  const rung = ["--verify", `cmp schema ${folder}/schema`, "--attempts", "1"];
  const { exitCode, stderr } = await project.run("echo new > schema", ...rung);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/T1 setup: npm install .*because `npm run postinstall` (failed|did not)/);
});

test.each([{}, { prepare: "true" }])(
  "what a dependency's script generates follows its schema, beside the scripts %j",
  async (scripts) => {
    const postinstall = 'mkdir -p ../.prisma && cp "$INIT_CWD/schema.prisma" ../.prisma';
    const project = createProject({
      "prd.json": planOf(2),
      ".gitignore": "node_modules\n",
      ".npmrc": `${offlineNpmrc}\ninstall-links=true\n`,
      "package.json": JSON.stringify({ dependencies: { a: "file:a" }, scripts }),
      "a/package.json": JSON.stringify({ name: "a", version: "1.0.0", scripts: { postinstall } }),
      "schema.prisma": "old\n",
    });
    const rung = ["--verify", "cmp schema.prisma node_modules/.prisma/schema.prisma"];
    const agent = "[ $PAWL_TASK_ID = T1 ] && touch other || echo new > schema.prisma";
    const { exitCode, stderr } = await project.run(agent, ...rung, "--attempts", "1");
    expect(exitCode, stderr).toBe(0);
    expect(stderr.match(/T\d(?= setup: npm install)/g), stderr).toEqual(["T2"]);
  },
);
