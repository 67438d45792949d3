import { describe, expect, test } from "vitest";
import { FIRST_MATCH, markDone, readPlan } from "../src/index.ts";
import { mark, read, refusal } from "./plans.ts";

const file = (...lines: string[]) => `${lines.join("\n")}\n`;
const readAs = (text: string, name: string) =>
  readPlan(Buffer.from(text), [], undefined, undefined, undefined, name);
const openIn = (text: string) => read(text).tasks.flatMap(({ title, done }) => (done ? [] : title));
const needsIn = (...lines: string[]) =>
  read(file(...lines)).tasks.map(({ dependsOn }) => dependsOn);

describe("the account", () => {
  test("says what became of each line", () => {
    const text = file(
      "---",
      "owner: Ann",
      "---",
      "# Shop",
      "- [ ] Pay",
      "",
      "- [ ] Ship",
      "## Notes",
      "Be quick.",
    );
    expect(read(text).account).toEqual({
      readAs: "checklist",
      parts: [
        { use: "ignored", from: 1, to: 3 },
        { use: "context", from: 4, to: 4 },
        { use: "tasks", from: 5, to: 7 },
        { use: "context", from: 8, to: 9 },
      ],
    });
  });

  test.each([
    [
      "a box beside the sections",
      "## Task 1: Pay\n- [ ] Card\n## Later\n- [ ] Ship",
      "boxes (line 4)",
    ],
    [
      "a phase with no boxes",
      "## Phase 1: Till\n- [ ] Pay\n- [ ] Pack\n## Phase 2: Van\nBuy one.",
      "headings (line 4)",
    ],
    [
      "one stray phase",
      "## Bugs\n### Pager\nOff by one.\n## Phase 5 polish\nDark.",
      "headings (line 1)",
    ],
    [
      "a heading among the tasks",
      "## Task 1: Pay\n## Wrap gifts\n## Task 2: Ship",
      "headings (line 2)",
    ],
    ["a bullet among the boxes", "- [ ] Pay\n- Ship", "list items (line 2)"],
    ["bullets to do", "## Done\n- [x] Pay\n## To do\n- Ship", "list items (line 4)"],
    [
      "a table beside the boxes",
      "- [ ] Pay\n\n| Task | Status |\n|--|--|\n| Ship | open |",
      "table rows (line 5)",
    ],
    [
      "a finished plan",
      "# Shop\nStatus: ✅ Complete\n\n- [ ] Pay",
      "Line 2 says that the plan is finished",
    ],
    [
      "a finished phase",
      "## Phase 1: Till (shipped 2025-01-02)\n- [ ] Pay",
      "finished or set aside by the headings (line 1)",
    ],
    [
      "a table that disagrees",
      "- [ ] T1: Pay\n\n| ID | Task | Status |\n|--|--|--|\n| T1 | Pay | done |",
      "by the table rows (line 5)",
    ],
    [
      "checks that are met",
      "## Phase 1: Pay\n## Phase 2: Ship\n## Success criteria\n- [x] It sells",
      "the checks on line 4",
    ],
    [
      "an overview",
      "## Till\n- [ ] Pay\n## Post\n- [ ] Ship\n## Order\n- [ ] Till\n- [ ] Post",
      "lines 6, 7 repeat",
    ],
    [
      "nothing but criteria",
      "# Shop\nAdd a till.\n## Acceptance criteria\n- [ ] It sells",
      "only check other work",
    ],
    [
      "steps deep in a document",
      `${"Words.\n".repeat(9)}## Study\n### Visit\n#### Step 1: Greet`,
      "a small part",
    ],
    ["a status of its own", "| Task | Status |\n|--|--|\n| Pay | Baked |", "status on line 3"],
  ])("refuses %s", (_, text, cause) => {
    expect(refusal(text)).toContain(cause);
    expect(refusal(text)).toMatch(/--read-as \w+.*pawl plan FILE/);
  });

  test("a script is no plan, whatever its comments say", () => {
    expect(
      refusal(file("# Step 1: load", "rows = load()", "# Step 2: save", "save(rows)", "## end")),
    ).toContain("no plan");
  });

  test("a chosen reading is taken, and says what it leaves out", () => {
    const plan = readAs("- [ ] Pay\n- Ship", "checklist");
    expect(plan.warnings).toEqual([expect.stringContaining("leaves out list items (line 2)")]);
    expect(plan.account?.parts.at(-1)).toEqual({ use: "left-out", from: 2, to: 2 });
    expect(() => readAs("- [ ] Pay", "table")).toThrow("Read as table, the file has no tasks");
    expect(() => readAs('[{"title": "Pay"}]', "table")).toThrow("not Markdown");
  });

  test("a run keeps its reading until the file holds another plan", () => {
    const text = file("# To do", "## Pay", "## Ship");
    const { tasks } = readAs(text, "headings");
    const marked = Buffer.from(markDone(Buffer.from(text), [0], undefined, "headings")).toString();
    expect(marked).toBe(text.replace("Pay", "[x] Pay"));
    expect(read(marked, tasks).tasks).toEqual([{ ...tasks[0], done: true }, tasks[1]]);
    expect(read(file("# Next", "- [ ] Wrap"), tasks).tasks).toMatchObject([{ title: "Wrap" }]);
  });

  test("a run that was stored with no reading goes on with the first match", () => {
    const text = file(
      "## Phase 1: Till",
      "### Success criteria",
      "- [ ] Lint",
      "## Phase 2: Van",
      "### Checks",
      "- [ ] Types",
    );
    const known = readAs(text, FIRST_MATCH).tasks.map(({ readAs: _readAs, ...task }) => task);
    expect(read(text, known).tasks).toMatchObject(known);
    expect(known.map(({ title }) => title)).toEqual(["Lint", "Types"]);
    expect(openIn(text)).toEqual(["Till", "Van"]);
  });
});

describe("shapes", () => {
  test("manual checks are left to a person", () => {
    const text = file(
      "## Phase 1: Till",
      "Add it.",
      "#### Automated Verification:",
      "- [ ] Lint",
      "#### Manual Verification:",
      "- [ ] Look",
    );
    expect(read(text).tasks[0]).toMatchObject({ acceptanceCriteria: ["Lint", "Look"] });
    expect(mark(text, 0)).toBe(text.replace("[ ] Lint", "[x] Lint"));
    expect(read(mark(text, 0)).warnings).toEqual([expect.stringContaining("Only manual checks")]);
  });

  test("optional children are not asked for, and a bare parent is the sum of the others", () => {
    const text = file("- [ ] 1. Till", "- [ ] 1.1 Pay", "- [ ]* 1.2 Fuzz", "- [ ]* 2. Polish");
    expect(read(text).tasks).toMatchObject([
      { acceptanceCriteria: ["1.1 Pay"], details: expect.stringMatching(/optional.*\n.*Fuzz/) },
    ]);
    expect(mark(text, 0)).toBe(text.replaceAll("[ ] ", "[x] "));
    expect(openIn(text.replace("[ ] 1.1", "[x] 1.1"))).toEqual([]);
    expect(openIn(text.replace("[ ] 1.", "[x] 1."))).toEqual(["Till"]);
  });

  test("an element keeps the code in it, and gives its command", () => {
    const action = "<action>Keep a <b && Array<string>.\n```\n- [ ] no\n```</action>";
    const text = file(
      '<task type="auto">',
      "<name>Task 1: Pay</name>",
      action,
      "<verify>make a &amp;&amp; make b</verify>",
      "</task>",
    );
    expect(read(text).tasks).toMatchObject([
      {
        id: "1",
        title: "Pay",
        description: expect.stringContaining(action),
        verify: ["make a && make b"],
      },
    ]);
    expect(refusal(text.replace("</task>", ""))).toContain("line 1 is never closed");
  });

  test("elements whose summary has been written are not run again", () => {
    const bytes = Buffer.from(
      file("<task><name>Pay</name></task>", "<output>Write `a/01-SUMMARY.md`</output>"),
    );
    expect(readPlan(bytes, [], () => null).tasks).toHaveLength(1);
    expect(() => readPlan(bytes, [], (name) => (name === "01-SUMMARY.md" ? bytes : null))).toThrow(
      "carried out",
    );
  });

  test("a summary is also found by the plan's numbers, and <n> is a name", () => {
    const task = "<task><n>Pay</n><action>First this:</action></task>";
    const bytes = Buffer.from(file("---", "phase: 2-till", "plan: 1", "---", task));
    expect(readPlan(bytes, [], () => null).tasks).toMatchObject([{ title: "Pay" }]);
    expect(() =>
      readPlan(bytes, [], (name) => (name === "02-01-SUMMARY.md" ? bytes : null)),
    ).toThrow("carried out");
  });

  test("beside tasks that are only numbered, the notes are the titles", () => {
    const text = file("| Task | Status | Notes |", "|-|-|-|", "| Task 7 | ⬜ | Pay by card |");
    expect(read(text).tasks).toMatchObject([{ id: "7", title: "Pay by card", done: false }]);
  });

  test("a row keeps the cells that its header lacks", () => {
    const [task] = read(file("| Task | Status |", "|---|", "| Pay | open | by card |")).tasks;
    expect(task).toMatchObject({ title: "Pay", details: "more: by card" });
  });

  test("a row has its fields, and the section that describes it", () => {
    const text = file(
      "| # | Task | Status | Prerequisites | Notes |",
      "|--|--|--|--|--|",
      "| 1 | Pay | deferred | | |",
      "| 2 | Ship a\\|b | blocked (no van) | 1 | By noon |",
      "## Task 2: Ship",
      "Use boxes.",
    );
    expect(read(text).tasks).toMatchObject([
      { deferred: true },
      {
        title: "Ship a|b",
        dependsOn: ["1"],
        details: expect.stringMatching(/By noon[^]*no van[^]*Use boxes/),
      },
    ]);
    expect(mark(text, 1)).toBe(text.replace("blocked", "done"));
  });
});

describe("dependencies", () => {
  test("between phases hold for the tasks in them", () => {
    expect(
      needsIn(
        "## Phase 1: Van",
        "Depends on: Phase 2",
        "",
        "- [ ] T1: Ship",
        "## Phase 2: Till",
        "- [ ] T2: Pay",
        "- [ ] T3: Pack",
      ),
    ).toEqual([["T2", "T3"], [], []]);
    expect(
      needsIn("## Phase 1: A", "## Phase 2: B", "## Phase 3: C", "**Depends on**: Phases 1-2"),
    ).toEqual([[], [], ["1", "2"]]);
  });

  test("may be listed under prerequisites, and name a child", () => {
    expect(
      needsIn(
        "## Task 1: Ship",
        "### Prerequisites",
        "- Task 2",
        "- 3 vans",
        "## Task 2: Pay",
        "## Task 3: Pack",
      ),
    ).toEqual([["2"], [], []]);
    expect(
      needsIn("- [ ] 1. Ship", "  - Prerequisites: 2.1", "- [ ] 2. Till", "- [ ] 2.1 Pay"),
    ).toEqual([["2"], []]);
  });
});

describe("headings that are neither tasks nor phases by name", () => {
  const board = file(
    "# Board",
    "### E1-01: Pay",
    "- **Status:** `DONE`",
    "### E1-02: Ship",
    "- **Status:** `TODO`",
    "- Depends on: E1-01",
  );

  test("are the tasks if each has a status, which is set in its own spelling", () => {
    expect(read(board).tasks).toMatchObject([
      { id: "E1-01", title: "Pay", done: true },
      { id: "E1-02", title: "Ship", done: false, dependsOn: ["E1-01"] },
    ]);
    expect(mark(board, 1)).toBe(board.replace("TODO", "DONE"));
    expect(refusal(`${board}### E1-03: Wrap\nStatus: purple\n`)).toContain("none that Pawl knows");
  });

  test("are not passed over for a box elsewhere", () => {
    expect(refusal(`${board}## Later\n- [ ] Tidy up\n`)).toContain("leaves out headings (line 4)");
    const modules = file("## Module 1: Pay", "Cards.", "## Module 2: Ship", "Vans.");
    expect(refusal(`${modules}## Later\n- [ ] Tidy up\n`)).toContain("--read-as headings");
    expect(refusal(modules)).toContain("They have no marks");
    expect(readAs(`${modules}## Notes\n`, "headings").tasks).toHaveLength(2);
  });

  test("are the tasks if their boxes are criteria, and else only group the boxes", () => {
    const phases = (name: string) =>
      file("## Fase 1: Pagar", name, "- [x] Compila", "## Fase 2: Enviar", name, "- [ ] Llega");
    expect(openIn(phases("### Criterios de aceptación"))).toEqual(["Fase 2: Enviar"]);
    expect(openIn(phases("### Tareas"))).toEqual(["Llega"]);
  });
});

test("what stands above a plan's only phase is context, if that has criteria", () => {
  const text = file("## How it is now", "## Phase 1: Pay", "### Success criteria", "- [ ] Builds");
  expect(openIn(text)).toEqual(["Pay"]);
  expect(refusal(`${text}## Ship by van\n`)).toContain("leaves out headings (line 5)");
});
