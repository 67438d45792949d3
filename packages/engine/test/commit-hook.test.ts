import fs from "node:fs";
import path from "node:path";
import { openRepository } from "@pawl/git";
import { expect, test } from "vitest";
import { taskDraft } from "../src/messages/drafts.ts";
import { openMessages } from "../src/messages/messages.ts";
import { createProject, ownFile } from "./project.ts";
import { runRow, spec, work } from "./samples.ts";

async function withHook(script: string, { tasks = [{}], files = {}, folder = ".git/hooks" } = {}) {
  const project = await createProject({ tasks, files });
  const root = project.git("rev-parse", "--show-toplevel");
  const setHook = (text: string) => {
    fs.mkdirSync(path.resolve(root, folder), { recursive: true });
    fs.writeFileSync(path.resolve(root, folder, "commit-msg"), text, { mode: 0o755 });
  };
  setHook(script);
  if (folder !== ".git/hooks") project.git("config", "core.hooksPath", folder);

  /** One message, with no run around it. */
  async function word({ hookTimeoutMs = 30_000, title = "Task", summary = "" } = {}) {
    const repository = await openRepository(root, { PATH: process.env.PATH, HOME: `${root}/..` });
    const secrets = () => [{ value: "hunter2 hunter2", isSensitive: true }];
    const messages = await openMessages({ repository, secrets, hookTimeoutMs }, {});
    const warnings: string[] = [];
    const run = { row: runRow("run"), tasks: [], warnOnce: (text) => warnings.push(text) };
    const done = { title, work: work({ summary }), rungs: [] };
    const message = await messages.word(taskDraft("run", spec("T1", { title }), done), run);
    return { message, warnings };
  }
  const subjects = () =>
    project.git("log", "--reverse", "--format=%s", "main..pawl/prd").split("\n");
  return { ...project, root, setHook, word, subjects };
}

const warningsOf = ({ events }) =>
  events.flatMap((event) => (event.level === "warning" ? event.message : [])).join("\n");

test.each([".git/hooks", ".husky/_", "../global-hooks"])(
  "a refusal from %s has what the hook said, and the cure",
  async (folder) => {
    const project = await withHook('echo "No ticket on $(git branch --show-current)"; exit 1', {
      folder,
    });
    await expect(project.word()).rejects.toMatchObject({
      kind: "environment",
      message: expect.stringMatching(/refuses the commit "T1: Task":\nNo ticket on pawl\/plan$/),
      cure: expect.stringContaining("commitSubject"),
    });
  },
);

test.each([
  ["a missing program", "no-such-linter $1"],
  ["a missing interpreter", "#!/no/such/shell\n"],
  ["a missing module", `"${process.execPath}" -e 'require("no-such-linter")'`],
  ["pre-commit's own words", "echo '`pre-commit` not found.' >&2; exit 1"],
  ["no answer", "sleep 600", 200],
])("%s is no refusal", async (_what, script, hookTimeoutMs = 30_000) => {
  const { message, warnings } = await (await withHook(script)).word({ hookTimeoutMs });
  expect(message).toMatch(/^T1: Task\n/);
  expect(warnings).toEqual([expect.stringContaining("cannot run")]);
});

test("a hook that takes the user's last message can run, whatever its words", async () => {
  const project = await withHook('grep -q Start "$1" || { echo "Ticket not found"; exit 1; }');
  await expect(project.word()).rejects.toThrow("Ticket not found");
});

test("a hook sees the checkout and its dependencies, and changes neither it nor the message", async () => {
  const script = `set -e
    grep -q edited src/a; test -f node_modules/linter; grep -q T1 .git/COMMIT_EDITMSG
    echo "Change-Id: I1" >> "$1"; echo more >> src/a; touch new "$(dirname "$0")/new"
    git add -A; git -c user.name=a -c user.email=a@b stash; git clean -fdx; git tag mine`;
  const files = { "src/a": "old", ".gitignore": "node_modules" };
  const { root, git, word } = await withHook(script, { files });
  fs.writeFileSync(path.join(root, "src/a"), "edited");
  fs.mkdirSync(path.join(root, "node_modules"));
  fs.writeFileSync(path.join(root, "node_modules/linter"), "");
  const look = () => [
    fs.readdirSync(root, { recursive: true }),
    fs.readFileSync(path.join(root, ".git/index")),
    fs.readFileSync(path.join(root, "src/a")),
    git("for-each-ref"),
  ];
  const before = look();
  const { message, warnings } = await word();
  expect([message.includes("Change-Id"), warnings]).toEqual([false, []]);
  expect(look()).toEqual(before);
});

test("a hook reads untracked folders and large files, and its writes there stay in the mirror", async () => {
  const script = `set -e; grep -q mine notes/deep/log; test -s large
    echo hook > notes/deep/log; touch notes/new; echo hook > large`;
  const { root, word } = await withHook(script);
  const files = { "notes/deep/log": "mine", large: "mine".repeat(100_000) };
  fs.mkdirSync(path.join(root, "notes/deep"), { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(root, name), text);
  expect((await word()).warnings).toEqual([]);
  expect(fs.readdirSync(path.join(root, "notes"))).toEqual(["deep"]);
  for (const [name, text] of Object.entries(files))
    expect(fs.readFileSync(path.join(root, name), "utf8") === text, name).toBe(true);
});

test("a secret is masked before its line is wrapped", async () => {
  const summary = `${"a".repeat(60)} hunter2 hunter2`;
  expect((await (await withHook("")).word({ summary })).message).not.toContain("hunter2");
});

test("a later subject that is too long is shortened, and a summary that is refused is left out", async () => {
  const title = "Do a great deal more than fits in a line of fifty characters";
  const project = await withHook(
    `[ $(head -1 "$1" | wc -c) -lt 55 ] && ! { grep -q T3 "$1" && grep -q Trust "$1"; }`,
    { tasks: [{}, { title }, {}] },
  );
  const warnings = warningsOf(await project.run(ownFile));
  expect(project.subjects()).toEqual(["T1: Task 1", `T2: ${title.slice(0, 45)}…`, "T3: Task 3"]);
  expect(project.git("log", "-1", "--format=%b", "pawl/prd^")).toContain(`${title}\n\nTrust me.`);
  expect(warnings).toMatch(
    /T2, so its commit has a shorter subject[^]*T3, so its commit has no summary/,
  );
});

test("a later task that is refused stops the run, and lands after the cure with no second call", async () => {
  const project = await withHook('! head -1 "$1" | grep WIP', { tasks: [{}, { title: "WIP" }] });
  const { events } = await project.run(ownFile);
  expect(events.at(-1)).toMatchObject({ type: "run.stopped", reason: "environment" });
  expect(project.landed()).toEqual(["T1"]);

  await project.run(ownFile, { commitSubject: "Do {id}" });
  expect([project.subjects(), project.calls]).toEqual([
    ["T1: Task 1", "Do T2"],
    ["T1/1", "T2/1"],
  ]);
});

test("what an agent writes is never run as the hook, even on a branch that is checked out", async () => {
  const project = await withHook(". ./check.sh", { tasks: [{}, {}], files: { "check.sh": "" } });
  const agent = (id: string) => ({ ...ownFile(id), "check.sh": `touch ${project.root}/../ran` });
  await project.run(agent, { maxIterations: 1 });
  project.git("switch", "pawl/prd");
  const status = await project.run(agent, { namedBranch: "pawl/prd" });
  expect(project.landed()).toEqual(["T1", "T2"]);
  expect(fs.readFileSync(path.join(project.root, "check.sh"), "utf8")).toContain("touch");
  expect(fs.existsSync(`${project.root}/../ran`)).toBe(false);
  expect(warningsOf(status)).toContain("is not run while the checkout holds the run's work");
});
