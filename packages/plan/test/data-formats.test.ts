import { describe, expect, test } from "vitest";
import { markDone, markOpen, packFolder, readPlan, unpackFolder } from "../src/index.ts";
import { mark, read, refusal } from "./plans.ts";

const brief = ({ tasks }) => tasks.map(({ id, done, dependsOn }) => [id, done, ...dependsOn]);

describe("TOML", () => {
  test("a missing mark goes into the task's own table, however that is written", () => {
    expect(mark('[[task]]\n  title = "A" # first\n[task.extra]\nx = 1\n', 0)).toBe(
      '[[task]]\n  title = "A" # first\n  passes = true\n[task.extra]\nx = 1\n',
    );
    expect(mark('tasks = [{ title = "A" }]', 0)).toBe('tasks = [{ title = "A", passes = true }]');
    expect(mark('[tasks]\na.title = "A"\n', 0)).toBe('[tasks]\na.title = "A"\na.passes = true\n');
  });

  test("broken TOML and a task runner's file are refused", () => {
    expect(refusal('# Plan\n[[task]]\ntitle = "A\n')).toMatch(/not valid TOML at line 3/);
    expect(refusal('[tasks.lint]\ndescription = "Lint"\nrun = "eslint"')).toMatch(/task runner/);
  });
});

test.each([
  ["toml", '[[task]]\ntitle = "Pay"\nstatus = "todo"'],
  ["csv", "Title,Status\nPay,todo"],
])("%s is read and marked within a code fence", (syntax, data) => {
  const text = `\`\`\`${syntax}\n${data}\n\`\`\`\n`;
  expect(read(text).tasks).toEqual(read(data).tasks);
  expect(mark(text, 0)).toBe(text.replace("todo", "done"));
});

describe("CSV", () => {
  test("a row that groups the columns, and a row of sums, are no tasks", () => {
    const text =
      "Details,,Progress,\nID,Title,Status,Priority\n1,Pay,Done,２\n2,Total,,1\nTotal,,,3\n";
    expect(read(text).tasks).toMatchObject([
      { id: "1", title: "Pay", done: true, priority: 2 },
      { id: "2", title: "Total", done: false },
    ]);
  });

  test("Jira: repeated links, parents by number, and a project's own statuses", () => {
    const blockedBy = "Inward issue link (Blocks)";
    const plan = read(
      [
        `Summary,Issue key,Issue id,Status,Labels,Labels,${blockedBy},${blockedBy},Parent,Status Category`,
        "Model,S-1,101,Live,red,blue,,,,Done",
        "Store,S-2,102,With Sam,,,,,,In Progress",
        "Till,S-3,103,To Do,,,S-1,S-2,,To Do",
        "Keys,S-4,104,To Do,,,OPS-1,,103,To Do",
      ].join("\n"),
    );
    expect(brief(plan)).toEqual([
      ["S-1", true],
      ["S-2", false],
      ["S-3", false, "S-1", "S-2", "S-4"],
      ["S-4", false, "S-1", "S-2"],
    ]);
    expect(plan.tasks[0].details).toMatch(/red\n.*blue/);
    expect(plan.warnings).toEqual([expect.stringContaining('"OPS-1" is not in the file')]);
  });

  test("Jira's import format names an epic by its name", () => {
    const { tasks } = read(
      "Issue Type,Summary,Epic Name,Epic Link\nEpic,Sell cards,Cards,\nStory,Model,,Cards",
    );
    expect(tasks[0].dependsOn).toEqual([tasks[1].id]);
  });

  test("Linear: the status decides, and not the date under Completed", () => {
    const text = (status) =>
      `ID,Team,Title,Status,Priority,Cycle Number,Completed,Blocked by\nE-1,Eng,A,Done,High,,2025-01-02,\nE-2,Eng,B,${status},No priority,,,E-1\n`;
    expect(read(text("Todo"))).toMatchObject({ format: "linear-csv", warnings: [] });
    expect(brief(read(text("Todo")))).toEqual([
      ["E-1", true],
      ["E-2", false, "E-1"],
    ]);
    expect(mark(text("Todo"), 1)).toBe(text("Done"));
  });

  test.each([
    ["Task,Notes\nA,x\nB,y\n", "Task,Notes,Status\nA,x,\nB,y,done\n"],
    ["Task,Notes,Done?\nA,,x\nB,y\n", "Task,Notes,Done?\nA,,x\nB,y,x\n"],
    ["Tarea;Estado\nA;Hecho\nB;Pendiente", "Tarea;Estado\nA;Hecho\nB;Hecho"],
    ["Task,Where\nA,Done (May)\nB,Doing", "Task,Where\nA,Done (May)\nB,Done"],
  ])("%j is marked in its own words", (before, after) => expect(mark(before, 1)).toBe(after));

  test.each([
    ["Title,Status\nA,Done\nB,Green", /cannot tell whether it is done \(line 3/],
    ["Title,Status\nA, B,Done", /more cells than the header/],
    ['Title,Status\n"A,Done\n"B",Open', /not valid CSV at line 2/],
    ["Was,Wer,Wann\nA,B,C", /no column has a name/],
    ["ID,Title,Depends on\n1,A,7", /depends on "7"/],
  ])("%j is refused", (text, message) => expect(refusal(text)).toMatch(message));

  test("a sentence with commas is no header", () => {
    expect(read("Title, description, status\n\n- [ ] Add them\n- [ ] Test").tasks).toHaveLength(2);
  });
});

test("a BMAD story's text is its file, else its part of the epics, and is not its identity", () => {
  const sprint =
    "project: Shop\ndevelopment_status:\n  epic-1: in-progress\n  1-1-cards: ready-for-dev\n  1-2-till: backlog\n  1-3-tips: backlog\n  epic-1-retrospective: optional\n";
  const files = {
    "1-1-cards.md": "# Story 1.1: Gift cards\n\n## Acceptance Criteria\n\n1. Has a balance\n",
    "planning-artifacts/epics/index.md": "- [Epic 1](./epic-1-money.md)",
    "planning-artifacts/epics/epic-1-money.md":
      "### Story 1.2: The till\n\nTake cards\n\n### Story 1.20: Other\n",
  };
  const plan = readPlan(Buffer.from(sprint), [], (name) =>
    files[name] ? Buffer.from(files[name]) : null,
  );
  expect(plan.tasks).toMatchObject([
    { id: "1-1-cards", title: "Gift cards", acceptanceCriteria: ["Has a balance"] },
    { title: "The till", description: "### Story 1.2: The till\n\nTake cards" },
    { title: "Tips" },
  ]);
  expect(plan.warnings).toEqual([expect.stringContaining("found for 1-3-tips")]);
  expect(plan.tasks.map(({ hash }) => hash)).toEqual(read(sprint).tasks.map(({ hash }) => hash));
});

test("a BMAD story is found in any file of epics, if its heading has words of its key", () => {
  const files = {
    "planning-artifacts/epic*": "epics-money.md\nepics-staff.md",
    "planning-artifacts/epics-money.md": "### Story 1.1: Gift cards\nSell\n### Story 1.2: Tax\n",
    "planning-artifacts/epics-staff.md": "### Story 1.1: Night shifts\nPlan\n",
  };
  const sprint = "development_status:\n  1-1-night-shifts: backlog\n  1-2-holidays: backlog\n";
  const { tasks } = readPlan(Buffer.from(sprint), [], (name) =>
    files[name] ? Buffer.from(files[name]) : null,
  );
  expect(tasks.map(({ description }) => description)).toEqual([
    "### Story 1.1: Night shifts\nPlan",
    "",
  ]);
});

describe("a file for each task", () => {
  const pack = (files: Record<string, string>) =>
    packFolder(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  const backlog = (id, status, more = "") =>
    `---\nid: ${id}\ntitle: Do ${id}\nstatus: ${status}\nassignee: @sam\ncreated_date: '2025-01-02'\n${more}---\n\n## Acceptance Criteria\n- [ ] #1 It works\n`;

  test("one file of Backlog.md is one task, and a plan with front matter is not", () => {
    const text = backlog("task-2", "To Do", "dependencies: [task-1]\n");
    expect(read(text).tasks).toMatchObject([{ id: "task-2", acceptanceCriteria: ["It works"] }]);
    expect(mark(text, 0)).toBe(text.replace("To Do", "Done"));
    expect(
      read("---\nid: p1\ntitle: Plan\nstatus: draft\n---\n- [ ] A\n- [ ] B").tasks,
    ).toHaveLength(2);
  });

  test("Backlog.md's folder has its tasks in order, and its other files are none", () => {
    const plan = readPlan(
      pack({
        "config.yml": "project_name: Shop",
        "docs/doc-1.md": "# About",
        "drafts/draft-1.md": backlog("DRAFT-1", "Draft"),
        "completed/task-1 - A.md": backlog("TASK-1", "Done"),
        "tasks/task-10 - C.md": backlog("TASK-10", "To Do", "dependencies: [task-002]\n"),
        "tasks/task-2 - B.md": backlog("TASK-2", "Needs Plan", "dependencies: [task-1]\n"),
      }),
    );
    expect(brief(plan)).toEqual([
      ["TASK-1", true],
      ["TASK-2", false, "TASK-1"],
      ["TASK-10", false, "TASK-2"],
    ]);
  });

  test("files of any make are read, marked and opened, and stay the same tasks", () => {
    const folder = pack({
      "README.md": "About the shop",
      "01-model.md": "# Model\n\n- [x] Written\n",
      "02-till.md": "# Till\n\n**Status:** Not started\n**Depends on:** Task 1 (the model)\n",
      "03-tips.md": "# Tips\n\n## Status\n\n`todo`\n\n## Dependencies\n\n- 02-till.md\n- Node 20\n",
      "04-tax.json": '{"title": "Tax", "done": false}',
      "05-plain.md": "Just do it\n",
      "done/00-start.md": "# Start\n",
    });
    const plan = readPlan(folder);
    expect(plan.context).toBe("About the shop");
    expect(brief(plan)).toEqual([
      ["01-model", true],
      ["02-till", false, "01-model"],
      ["03-tips", false, "02-till"],
      ["04-tax", false],
      ["05-plain", false],
      ["00-start", true],
    ]);
    const all = [...plan.tasks.keys()];
    const marked = markDone(folder, all);
    expect(String(unpackFolder(marked).get("03-tips.md"))).toContain("\n`done`\n");
    expect(readPlan(marked).tasks).toEqual(plan.tasks.map((one) => ({ ...one, done: true })));
    expect(readPlan(markOpen(marked, all)).tasks).toEqual(
      plan.tasks.map((one) => ({ ...one, done: false })),
    );
  });

  const bare = {
    "01-model.md": "# Model\n- [ ] Fields",
    "02-till.md": "# Till",
    "03-tax.md": "# Tax",
  };

  test.each([
    ["INDEX.md", "- [x] [The model](./01-model.md)\n- [ ] [The till](./02-till.md)"],
    ["README.md", "- [x] 01 The model\n- [x] 2. Install Node\n- [ ] Task 3"],
    ["README.md", "- ✅ Task 1: The model\n- Task 2: The till"],
    ["progress.md", "| File | Status |\n|--|--|\n| `01-model.md` | Deployed |\n| 02-till.md | |"],
    [
      "README.md",
      "| # | Status |\n|--|--|\n| 1 | ✅ |\n\nAnd\n\n| Phase | Status |\n|--|--|\n| 2 | ✅ |",
    ],
  ])("%s says which tasks are done: %j", (name, overview) => {
    const folder = pack({ ...bare, [name]: overview });
    const states = (bytes: Uint8Array) => readPlan(bytes).tasks.map(({ done }) => done);
    expect(states(folder)).toEqual([true, false, false]);
    expect(states(markDone(folder, [1]))).toEqual([true, true, false]);
    const reopened = readPlan(markOpen(folder, [0]), readPlan(folder).tasks);
    expect(reopened.tasks[0].done).toBe(false);
  });

  test("an overview's table gives dependencies, and may not contradict a task's file", () => {
    const table = "| ID | Title | Depends on | Status |\n|--|--|--|--|\n";
    const rows = "| 01 | Model | - | done |\n| 02 | Till | 01, 03 | todo |\n";
    const files = { ...bare, "README.md": table + rows };
    expect(readPlan(pack(files)).tasks[1].dependsOn).toEqual(["01-model", "03-tax"]);
    expect(() => readPlan(pack({ ...files, "01-model.md": "# Model\nStatus: open" }))).toThrow(
      /say that they are open: 01-model.md/,
    );
  });

  test("an overview's status may stand in a column of any name", () => {
    const rows = "| 01-model.md | no | **done** |\n| 02-till.md | yes | 3 h |\n";
    const folder = pack({ ...bare, "README.md": `| File | Online | Left |\n|--|--|--|\n${rows}` });
    expect(readPlan(folder).tasks.map(({ done }) => done)).toEqual([true, false, false]);
  });

  test.each([
    ["# Model ✅", true],
    ["# Model\n\n**Complete.** It took a day.", true],
    ["# Model\n\n## État — ✅ Terminée", true],
    ["# Model\n\n**Complete** the form.", false],
    ["# Model\n\n**Done**: when it saves", false],
  ])("%j is done: %s", (text, done) => {
    const folder = pack({ "1-model.md": text });
    expect(readPlan(folder).tasks[0].done).toBe(done);
    expect(readPlan((done ? markOpen : markDone)(folder, [0])).tasks[0].done).toBe(!done);
  });

  test.each([
    ["**2 h** · needs 01 · then the rest", ["01-model"]],
    ["Depends on `01-model.md`", ["01-model"]],
    ["**Prérequis** : Story 7.2", ["01-model"]],
    ["Needs 1 reviewer", []],
  ])("%j names the dependencies %j", (line, ids) => {
    const folder = pack({ "01-model.md": "# Story 7.2: Model", "02-till.md": `# Till\n\n${line}` });
    expect(readPlan(folder).tasks[1].dependsOn).toEqual(ids);
  });

  test("a program's state is not the task's", () => {
    const files = { "1-a.md": "# A\n\n## Stack\n- State: kept on the server\n" };
    expect(brief(readPlan(pack(files)))).toEqual([["1-a", false]]);
  });

  test("a sample is no task, and a status far down that Pawl does not know is text", () => {
    const files = {
      "000-sample.md": "# Sample",
      "1-a.md": `# A\n\n${"Text. ".repeat(200)}\nStatus: 404\n`,
    };
    expect(brief(readPlan(pack(files)))).toEqual([["1-a", false]]);
  });

  test("files with no state stay tasks once one of them is marked", () => {
    const marked = markDone(pack({ "cards.md": "# Cards", "till.md": "# Till" }), [0]);
    expect(brief(readPlan(marked))).toEqual([
      ["cards", true],
      ["till", false],
    ]);
  });

  test.each([
    [{ "1-a.md": "# A", "ideas.md": "# More", "run.sh": "" }, /1 task file.*: ideas.md, run.sh\./],
    [{ "spec.md": "Status: Draft", "tasks.md": "- [ ] A" }, /: tasks.md\./],
    [{ "board.md": "| Task | Status |\n|--|--|\n| Pay | done |\n| Ship | open |" }, /: board.md\./],
    [{ "1-a.md": "" }, /In 1-a.md, the file has no text/],
    [{ "README.md": "Nothing" }, /no task files/],
    [{ "1-a.md": "---\ntitle: [A\n---\n" }, /In 1-a.md, it is not valid YAML/],
    [{ "1-a.md": "Status: purple" }, /1-a.md has a status/],
  ])("%j is refused", (files, message) => expect(() => readPlan(pack(files))).toThrow(message));

  test("bytes that imitate a folder cannot name a file outside it", () => {
    expect(unpackFolder(pack({ "../1-a.md": "# A" }))).toBeNull();
  });
});
