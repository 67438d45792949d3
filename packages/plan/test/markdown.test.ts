import { describe, expect, test } from "vitest";
import { mark, read, refusal } from "./plans.ts";

const file = (...lines: string[]) => `${lines.join("\n")}\n`;
const tasksIn = (...lines: string[]) => read(file(...lines)).tasks;
const titlesIn = (...lines: string[]) => tasksIn(...lines).map(({ title }) => title);

describe("checklists", () => {
  test.each(["- ", "* ", "+ ", "1. ", "7) ", "-", "-\t", "-\u00a0", "-      ", "• ", ""])(
    "boxes after %j",
    (bullet) => {
      const text = file("To do", `${bullet}[X] Pay`, `${bullet}[ ] Ship`);
      expect(read(text)).toMatchObject({
        format: "checklist",
        context: "To do",
        warnings: [],
        tasks: [
          { title: "Pay", done: true, idDeclared: false },
          { title: "Ship", done: false },
        ],
      });
      expect(mark(text, 0, 1)).toBe(text.replace("[ ]", "[X]"));
    },
  );

  test.each([
    ["[]", false, 0],
    ["[ x]", true, 0],
    ["[✓]", true, 0],
    ["[-]", false, 1],
    ["[~]", false, 1],
  ])("the mark %s", (box, done, warnings) => {
    const text = `- ${box} Pay`;
    expect(read(text).tasks).toMatchObject([{ title: "Pay", done }]);
    expect(read(text).warnings).toHaveLength(warnings);
    expect(mark(text, 0)).toBe(done ? text : "- [x] Pay");
  });

  test("nested boxes are steps, and are ticked with their task", () => {
    const text = file("1. [ ] Pay", "  - [x] By card", "    - [ ] Debit", "2. [ ] Ship");
    expect(read(text).tasks).toMatchObject([
      { acceptanceCriteria: ["By card\n  - Debit"], details: "already ticked:\n  - By card" },
      { title: "Ship" },
    ]);
    expect(mark(text, 0)).toBe(
      file("1. [x] Pay", "  - [x] By card", "    - [x] Debit", "2. [ ] Ship"),
    );
  });

  test("a task's own box decides", () => {
    const plan = read(file("- [x] Pay", "  - [ ] By card", "- [ ] Ship", "  - [x] By post"));
    expect(plan.tasks.map(({ done }) => done)).toEqual([true, false]);
    expect(plan.warnings).toEqual([expect.stringMatching(/line 1 counts as done/)]);
  });

  test("the agent gets the text in and around a task", () => {
    const plan = read(
      file(
        "# Shop",
        "A till.",
        "## Back end",
        "Keep it small.",
        "- Orders",
        "  - [ ] **Add a pager** to the",
        "    list of orders",
        "    - Ten rows a page",
      ),
    );
    expect(plan.context).toMatch(/^# Shop\nA till\./);
    expect(plan.tasks).toMatchObject([
      {
        title: "Add a pager to the",
        description: "Add a pager to the\nlist of orders",
        acceptanceCriteria: ["Ten rows a page"],
        details: "section: Back end > Orders\nsection notes: Keep it small.",
      },
    ]);
  });

  test("a plain line names the list below it, and is no part of the task above", () => {
    expect(tasksIn("Phase 1: Till", "- [ ] Pay", "**Later**", "- [ ] Ship")).toMatchObject([
      { description: "", details: "section: Phase 1: Till" },
      { description: "", details: "section: Later" },
    ]);
  });

  test.each([
    ["a fence", "```\n- [ ] No\n```"],
    ["a longer fence", "~~~~\n~~~\n- [ ] No\n~~~~"],
    ["indented code", "Like so.\n\n    - [ ] No"],
    ["a comment", "<!--\n\n- [ ] No\n\n-->"],
    ["a quote", "> - [ ] No"],
    ["a sentence", "Turn `- [ ]` into `- [x]`."],
    ["links and tags", "- [x](no.md)\n- [P] No\n- [1] No"],
    ["a legend", "## Legend\n- [ ] Not yet begun\n## Work"],
    ["a legend under a plain line", "Key:\n- [ ] Not yet begun"],
    ["a legend with no name", "- [ ] = open\n- [x] Done"],
    ["a template", "## Task template\n### Task 1: Name\n- [ ] No\n## Email templates"],
    ["an empty item", "- [ ]"],
  ])("a box in %s is no task", (_, decoy) => {
    const text = file(decoy, "", "- [ ] Pay");
    expect(read(text).tasks).toMatchObject([{ title: "Pay" }]);
    expect(mark(text, 0)).toBe(file(decoy, "", "- [x] Pay"));
  });

  test.each(["\ufeff", "\u200b", "\u001b[32m"])("%j before a bullet hides no task", (unseen) => {
    const text = file("- [ ] Pay", `${unseen}- [ ] Ship`);
    expect(mark(text, 1)).toBe(text.replace("[ ] Ship", "[x] Ship"));
  });

  test("an HTML tag hides no list", () => {
    expect(titlesIn("<details>", "<summary>Till</summary>", "- [ ] Pay", "</details>")).toEqual([
      "Pay",
    ]);
  });

  test.each(["```", "<!--"])("refuses %s that is never closed", (opening) => {
    expect(refusal(file("- [ ] Pay", opening, "- [ ] Ship"))).toContain("never closed (line 2)");
  });
});

describe("sections", () => {
  const text = file(
    "# Shop",
    "## Validation Commands",
    "- `npm test`",
    "## Work",
    "### Task 1: Pay",
    "- [x] By card",
    "### Iteration 2a: Ship",
    "Use the van.",
    "- [x] Pack",
    "- [ ] Post",
    "## Success criteria",
    "- [ ] People buy",
  );

  test("a section is a task, and its boxes are steps", () => {
    expect(read(text)).toMatchObject({
      format: "task-sections",
      verify: ["npm test"],
      warnings: ["Boxes outside the task sections are not tasks (line 12)."],
      tasks: [
        { id: "1", title: "Pay", done: true, verify: ["npm test"] },
        {
          id: "2a",
          title: "Ship",
          description: "Use the van.",
          acceptanceCriteria: ["Pack", "Post"],
          done: false,
          verify: ["npm test"],
        },
      ],
    });
    expect(mark(text, 1)).toBe(text.replace("[ ] Post", "[x] Post"));
  });

  test("steps keep the text between them", () => {
    const [task] = tasksIn("## US-1: Pay", "- [ ] Write", "```", "a()", "```", "- [ ] Run");
    expect(task).toMatchObject({
      id: "US-1",
      description: "- Write\n```\na()\n```",
      acceptanceCriteria: ["Write", "Run"],
    });
  });

  test("a section that only groups others is no task", () => {
    const inner = ["### Task 1.1: Pay", "- [ ] Card", "### Task 1.2: Ship", "- [ ] Van"];
    expect(titlesIn("## Task 1: Shop", ...inner)).toEqual(["Pay", "Ship"]);
    expect(titlesIn("## Task 1: Shop", "- [ ] Open up", ...inner)).toEqual(["Shop"]);
  });

  test("phases and logs take no tasks from a checklist", () => {
    const list = ["## Phase 1: Till", "- [ ] Pay", "- [ ] Ship"];
    expect(titlesIn(...list, "## Iteration 1: Log ✅", "Went well.")).toEqual(["Pay", "Ship"]);
    expect(titlesIn(...list, "## Iteration 1: Log", "- [x] Read")).toEqual(["Pay", "Ship", "Log"]);
  });

  test("sections with no boxes are ticked in their headings", () => {
    const phases = file(
      "## Phase 1: Pay ✅",
      "## Phase 2: Pack",
      "**Status:** Complete",
      "## Phase 3: Ship",
      "By van.",
      "## Risks",
    );
    const plan = read(phases);
    expect(plan.warnings).toEqual([expect.stringContaining("No task has a box")]);
    expect(plan.tasks).toMatchObject([
      { title: "Pay", done: true },
      { title: "Pack", done: true },
      { title: "Ship", description: "By van.", done: false },
    ]);
    const marked = mark(phases, 0, 2);
    expect(marked).toBe(phases.replace("Phase 3", "[x] Phase 3"));
    expect(read(marked).tasks).toEqual(plan.tasks.map((task) => ({ ...task, done: true })));
  });

  test("a heading with a box is a task", () => {
    expect(titlesIn("## [ ] Pay", "By card.", "## [x] Ship", "## Notes")).toEqual(["Pay", "Ship"]);
  });
});

describe("ids", () => {
  test.each([
    ["T020a [P] [US1] Pay", "T020a"],
    ["1.0 Pay", "1.0"],
    ["2. Pay", "2"],
    ["**1.1 Pay**", "1.1"],
    ["**#1** Pay", "1"],
    ["**Task 3:** Pay", "3"],
    ["[SHOP-12] Pay", "SHOP-12"],
    ["US-001 — Pay", "US-001"],
  ])("%s", (line, id) => {
    expect(tasksIn(`- [ ] ${line}`)).toMatchObject([{ id, idDeclared: true, title: "Pay" }]);
  });

  test("a first word that only looks like one stays in the title", () => {
    const titles = ["2.0 release notes", "3 retries", "UTF-8 names", "2024-05-01: launch"];
    expect(titlesIn(...titles.map((title) => `- [ ] ${title}`))).toEqual(titles);
  });
});

describe("dependencies", () => {
  const planWith = (rest: string) =>
    read(file("- [ ] T001 Pay", "- [ ] T002 Pack", "- [ ] T003 Wrap", `- [ ] T004 Ship${rest}`));

  test.each([
    [" (depends on T001, T003)", ["T001", "T003"], 0],
    ["\n  - **Preconditions**: T001 completed, a van at the door", ["T001"], 0],
    ["\n  - Depends on: T001-T003", ["T001", "T002", "T003"], 0],
    ["\n  Blocked by: `t002` (the box) and T004", ["T002"], 0],
    ["\n  - Depends on: T001 or T002", [], 0],
    ["\n  - Requires: Node 20", [], 0],
    [" as T001 does", [], 0],
    ["\n  - Depends on: T009", [], 1],
  ])("%j", (rest, dependsOn, warnings) => {
    const plan = planWith(rest);
    expect(plan.format).toBe("spec-kit");
    expect(plan.tasks[3].dependsOn).toEqual(dependsOn);
    expect(plan.warnings).toHaveLength(warnings);
  });

  test("a phase is not the task of that number, and a dependency is no part of the identity", () => {
    const lastOf = (line: string) => tasksIn("## Task 1: Pay", "## Task 2: Ship", line)[1];
    expect(lastOf("Depends on: Task 1")).toMatchObject({ dependsOn: ["1"], hash: lastOf("").hash });
    expect(lastOf("Depends on: Phase 1").dependsOn).toEqual([]);
  });
});

describe("priorities", () => {
  const prioritiesIn = (...lines: string[]) => tasksIn(...lines).map(({ priority }) => priority);

  test("come from the task, else from a heading", () => {
    expect(
      prioritiesIn(
        "## Done",
        "- [x] Plan",
        "## Low Priority",
        "- [ ] Wrap",
        "- [ ] Pay (P0)",
        "- [ ] Pack",
        "  - Priority: medium",
        "## 🔴 High",
        "- [ ] Ship",
        "## High scores",
        "- [ ] Rank",
      ),
    ).toEqual([null, 3, 0, 2, 1, null]);
  });

  test("never put a task ahead of earlier ones that have none", () => {
    const plan = read(file("- [ ] Set up", "- [ ] Pay (p1)"));
    expect(plan.tasks.map(({ priority }) => priority)).toEqual([null, null]);
    expect(plan.warnings).toEqual([expect.stringContaining("Priorities are ignored")]);
    expect(prioritiesIn("## Story (Priority: P1)", "- [ ] T001 Pay")).toEqual([null]);
  });
});

describe("commands", () => {
  test.each([
    ["- `./ci --all`", ["./ci --all"]],
    ["- [ ] Lint: `npm run lint` (fast)", ["npm run lint"]],
    ["```sh\n# all\nmake \\\ntest\nmake lint\n```", ["make test", "make lint"]],
    ["```console\n$ make test\nok\n```", ["make test"]],
    ["```sh\ncd web\nnpm test\n```", ["set -e\ncd web\nnpm test"]],
    ["```json\n{}\n```", []],
    ["- make sure that it works", []],
    ["- Never: `make deploy`", []],
    ["- `till.ts` must compile", []],
    ["- `pytest <file>`", []],
  ])("under Validation Commands: %j", (lines, verify) => {
    const plan = read(file("- [ ] Pay", "## Validation Commands", lines));
    expect(plan).toMatchObject({ verify, tasks: [{ verify }] });
  });

  test.each([
    ["Test: `pytest -k pay` passes", ["pytest -k pay"]],
    ["**Verify:** `make`", ["make"]],
    ["Test: `./tests/pay.py`", []],
    ["Check: `false`", []],
    ["Test: `npm start` shows a till", []],
    ["Run `make clean` first", []],
  ])("under a task: %s", (line, verify) => {
    expect(read(file("- [ ] Pay", `  - ${line}`))).toMatchObject({
      verify: [],
      tasks: [{ verify }],
    });
  });

  test("commands within a task's section are that task's alone", () => {
    const plan = read(
      file("## Task 1: Pay", "### Validation commands", "- `make pay`", "## Task 2: Ship"),
    );
    expect(plan).toMatchObject({ verify: [], tasks: [{ verify: ["make pay"] }, { verify: [] }] });
  });
});

describe("refusals", () => {
  test("no task", () => {
    expect(refusal(file("# Shop", "- Pay", "- Ship", "```", "- [ ] No", "```"))).toMatch(
      /Markdown.*Headings found: 1\. List items with no box: 2\. Boxes in code.*: 1\./,
    );
  });

  test("limits", { timeout: 60_000 }, () => {
    const nested = (depth: number) => `${"- ".repeat(depth)}[ ] Pay\n- [ ] Ship`;
    expect(read(nested(64)).tasks).toHaveLength(2);
    expect(refusal(nested(65))).toMatch(/64 levels deep at line 1/);
    expect(refusal("- [ ] Pay\n".repeat(50_001))).toMatch(/50,000 tasks/);
    expect(refusal(`- [ ] Pay${"\n".repeat(1_000_000)}`)).toMatch(/million lines/);
    const commands = Array.from({ length: 101 }, (_, index) => `- \`make ${index}\``);
    expect(refusal(file("- [ ] Pay", "## Test commands", ...commands))).toMatch(/100 validation/);
  });
});
