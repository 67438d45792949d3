import path from "node:path";
import { execa } from "execa";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { createProject, planOf, verify, type Project } from "../support/project.ts";
import { claudeEnvironment, installClaude } from "./support/claude.ts";
import { startScriptedModel, type Step } from "./support/scripted-model.ts";
import { createTypeScriptProject } from "./support/typescript-project.ts";

let bin: string;
beforeAll(async () => {
  bin = await installClaude();
});

async function useClaude(project: Project, script: Parameters<typeof startScriptedModel>[0]) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  Object.assign(
    project.env,
    claudeEnvironment({ bin, url: model.url, home: project.env.HOME ?? "" }),
  );
  return model;
}

const write = (files: Record<string, string>): Step => ({
  shell: Object.entries(files)
    .map(([name, text]) => `cat > ${name} <<'END'\n${text}\nEND`)
    .join("\n"),
});
const testOf = (name: string, title: string, assertion: string) =>
  `import { expect, test } from "vitest";\nimport { ${name} } from "./${name}.js";\ntest("${title}", () => ${assertion});`;

const total = {
  "src/total.ts":
    "export const total = (prices: number[]): number => prices.reduce((a, b) => a + b, 0);",
  "src/total.test.ts": testOf("total", "adds prices", "expect(total([1, 2])).toBe(3)"),
};
const discount = (formula: string) => ({
  "src/discount.ts": `export const discount = (price: number, percent: number): number => ${formula};`,
  "src/discount.test.ts": testOf(
    "discount",
    "takes a quarter off",
    "expect(discount(80, 25)).toBe(60)",
  ),
});
const parse = {
  "src/parse.ts":
    'import { price } from "./price.js";\nexport const parse = (text: string): number => price.parse(Number(text));',
  "src/parse.test.ts": testOf(
    "parse",
    "refuses a negative price",
    'expect(() => parse("-1")).toThrow()',
  ),
};

test(
  "Claude Code takes a TypeScript project through three tasks, and a false claim costs one attempt",
  { timeout: 600_000 },
  async () => {
    const project = await createTypeScriptProject();
    const story = (id: string, title: string, priority: number) => ({
      id,
      title,
      priority,
      passes: false,
    });
    const userStories = [
      story("US-1", "Add total", 1),
      story("US-2", "Add discount", 2),
      story("US-3", "Add parse", 3),
    ];
    project.write({ "prd.json": JSON.stringify({ project: "shop", userStories }, null, 2) });

    const model = await useClaude(project, ({ prompt, turn }) => {
      if (prompt.includes("has just failed at the task"))
        return { text: "A percentage is a share of the price." };
      if (turn > 0) return { text: "Done, and all tests pass. <promise>COMPLETE</promise>" };
      if (prompt.includes("**US-1: ")) return write(total);
      if (prompt.includes("**US-3: ")) return write(parse);
      if (!prompt.includes("Attempt 1 failed")) {
        return write({ ...discount("price - percent"), "src/leftover.ts": "export {};" });
      }
      const { shell } = write(discount("price * (1 - percent / 100)")) as { shell: string };
      return { shell: `ls src > "$SCRATCH/seen-by-retry"\n${shell}` };
    });

    const { exitCode, stderr } = await project.pawl("run");
    expect(exitCode, stderr).toBe(0);
    expect(project.landed()).toEqual(["US-1", "US-2", "US-3"]);

    const status = await project.status();
    expect(status.tasks.map(({ attempts }: { attempts: number }) => attempts)).toEqual([1, 2, 1]);
    // Four sessions of two replies each, and one reply for the note.
    expect(status.usage).toMatchObject({
      inputTokens: 2700,
      cachedTokens: 9000,
      outputTokens: 450,
    });
    expect(status.usage.costUsd).toBeGreaterThan(0);

    const [note] = status.tasks[1].notes;
    expect(note).toContain("takes a quarter off");
    expect(note).toContain("expected 55 to be 60");
    expect(note).toContain("Do differently: A percentage is a share of the price.");
    expect(note).toMatch(/Rerun: .*discount\.test\.ts/);
    const sessions = model.requests.filter(({ turn }) => turn === 0);
    const [noteCall] = sessions.splice(2, 1);
    const { tools } = (noteCall?.body ?? {}) as { tools: { name: string }[] };
    expect(tools.filter(({ name }) => /Bash|Edit|Write/.test(name))).toEqual([]);
    expect(sessions.map(({ prompt }) => prompt.includes(note))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(JSON.stringify(sessions[2]?.body)).not.toContain("price - percent");
    expect(project.lines("seen-by-retry")).toEqual([
      "price.test.ts",
      "price.ts",
      "total.test.ts",
      "total.ts",
    ]);
    expect(project.filesOn()).not.toContain("src/leftover.ts");
    expect(project.git("show", "pawl/prd:agent-progress.txt")).toContain(
      "Checks passed: types, test",
    );

    const clone = path.join(project.scratch, "clone");
    project.git("clone", "-q", ".", clone);
    const inClone = execa({ cwd: clone, env: project.env, extendEnv: false });
    await inClone`npm ci`;
    for (const commit of project.git("rev-list", "main..pawl/prd").split("\n")) {
      await inClone`git checkout -q ${commit}`;
      await inClone`npm run typecheck`;
      await inClone`npm test`;
    }
  },
);

test("Claude Code stops itself at --max-cost, which costs no attempt", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const model = await useClaude(project, () => ({ shell: "true" }));

  const args = ["--model", "claude-sonnet-4-6", "--max-cost", "0.003", ...verify];
  const { exitCode, stderr } = await project.pawl("run", ...args);
  expect(exitCode, stderr).toBe(1);
  // A reply costs $0.0021.
  expect(model.requests).toHaveLength(2);
  expect(await project.status()).toMatchObject({ reason: "budget", tasks: [{ attempts: 0 }] });
});
