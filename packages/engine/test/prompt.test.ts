import { expect, test } from "vitest";
import { planned } from "../src/kinds/kind.ts";
import { guidanceBudget } from "../src/prompt/guidance.ts";
import { writeOrderPrompt, writePlanPrompt } from "../src/prompt/planning.ts";
import {
  writeNotePrompt,
  writePrompt,
  writeResumedPrompt,
  writeReviewPrompt,
  type Briefing,
} from "../src/prompt/prompt.ts";
import { spec } from "./samples.ts";

const bare: Briefing = {
  task: spec("T1"),
  parts: { scope: "part", text: "" },
  planContext: "",
  notes: [],
  advice: [],
  steeringFile: "",
  steering: [],
  progress: [],
  log: null,
  rungs: [],
  alreadyRed: [],
  guidance: [],
  instructions: "",
  bookkeeping: [],
};

const roles = {
  worker: (more) => writePrompt({ ...bare, ...more }),
  reviewer: (more) => writeReviewPrompt({ ...bare, checks: [], diff: [], tag: null, ...more }),
  "note writer": (more) => writeNotePrompt({ ...bare, facts: "It failed.", diff: [], ...more }),
};
const everyRole = test.each(Object.entries(roles));

const lines = (name, count = 3000) => Array.from({ length: count }, (_, n) => `${name} line ${n}.`);

/** The lines that are neither in the prompt nor in a file that it names. */
function lost({ prompt, promptFiles }, wanted) {
  const named = promptFiles.filter(({ path }) => prompt.includes(`\`${path}\``));
  const told = [prompt, ...named.map(({ text }) => text)].join("\n");
  const found = new Set(told.match(/\w+ line \d+\./g));
  return wanted.filter((line) => !found.has(line));
}

test("a section with nothing in it is left out", () => {
  const { prompt, promptFiles } = writePrompt(bare);
  expect(prompt.match(/^#+ .*/gm)).toEqual([
    "# Your task",
    "# The checks",
    "# The rules",
    "# How to end",
  ]);
  expect([promptFiles, prompt.includes(".pawl-prompt")]).toEqual([[], false]);
});

everyRole("the %s gets a task's text whole, and as it was written", (_, write) => {
  const title = lines("title", 100).join(" ");
  const description = `Render {{name}} & <b>$&</b> {{> user}}\n${lines("text", 9000).join("\n")}`;
  const task = spec("T1", { title, description, details: "the: end" });
  const { prompt } = write({ task, parts: planned.brief(task, undefined) });
  for (const part of [title, description, "the: end"]) expect(prompt).toContain(part);
});

everyRole("the %s gets all that the user, the plan and the project say", (_, write) => {
  const said = {
    planContext: "A shop.\n\nrules:\n  - Prices are in cents",
    advice: ["Use the old pager"],
    steeringFile: "Leave the logo",
    steering: ["Prefer small modules"],
    instructions: "Write British English",
  };
  const { prompt } = write({ ...said, guidance: [{ path: "AGENTS.md", text: "Use tabs" }] });
  for (const part of [...Object.values(said).flat(), "Use tabs"]) expect(prompt).toContain(part);
});

everyRole("for the %s, what is too long for the prompt is in a file that it names", (_, write) => {
  const texts = ["plan", "file", "own", "spec"].map((name) => lines(name));
  const [planContext, steeringFile, instructions, text] = texts.map((one) => one.join("\n"));
  const [advice, steering, rules] = [lines("hint"), lines("steer"), lines("rule", 300)];
  const guidance = [text, ...rules].map((one, n) => ({ path: `specs/${n}.md`, text: one }));
  const told = write({ planContext, steeringFile, instructions, advice, steering, guidance });

  expect(lost(told, [...texts.flat(), ...advice, ...steering, ...rules])).toEqual([]);
  expect(told.prompt.length).toBeLessThan(80_000);
  expect(told.prompt).toMatch(/plan line 0\.[^]*hint line 2999\.[^]*steer line 2999\./);
  expect(told.prompt).toContain("`.pawl-prompt/`");
  expect(new Set(told.promptFiles.map(({ path }) => path)).size).toBe(told.promptFiles.length);
});

test("no input but the task makes the prompt grow past its bound, and the newest note survives", () => {
  const huge = "x".repeat(1_000_000);
  const many = Array.from({ length: 500 }, (_, index) => `entry ${index} ${"y".repeat(1900)}`);
  const { prompt } = writePrompt({
    ...bare,
    planContext: huge,
    instructions: huge,
    notes: many.map((entry) => `note ${entry}`),
    advice: many,
    steering: [huge],
    progress: many,
    rungs: [{ name: "test", run: huge }],
    guidance: [{ path: "SPEC.md", text: huge }],
  });
  expect(prompt.length).toBeLessThan(100_000);
  expect(prompt).toContain("note entry 499");
  expect(prompt).toContain("# The rules");
});

test("long lessons and lists of checks lose nothing", () => {
  const [lessons, commands] = [lines("lesson"), lines("check")];
  const rungs = commands.map((run) => ({ name: "test", run }));
  const told = writePrompt({ ...bare, lessons: lessons.join("\n"), rungs });
  expect(lost(told, [...lessons, ...commands])).toEqual([]);
});

test("a text is not broken off inside a word, which may be a secret", () => {
  const { prompt } = roles.reviewer({ instructions: `${"a ".repeat(3995)}hunter2hunter2hunter2` });
  expect(prompt).not.toContain("hunter");
});

test("a long guidance file cannot crowd out a short one", () => {
  const guidance = [
    { path: "SPEC.md", text: "s\n".repeat(guidanceBudget) },
    { path: "AGENTS.md", text: "Use tabs." },
  ];
  expect(writePrompt({ ...bare, guidance }).prompt).toMatch(
    /(s\n){15500}\n\(This is only the start.*\n<\/file>\n\n<file path="AGENTS.md">\nUse tabs\.\n</,
  );
});

test("old notes shrink to their gist, and are whole in a file", () => {
  const notes = [1, 2, 3, 4, 5, 6].map(
    (n) =>
      `Attempt ${n} failed.\nWhat broke:\n${String(n).repeat(1900)}\nDo differently: lesson ${n}`,
  );
  const { prompt, promptFiles } = writePrompt({ ...bare, notes });
  for (const n of [1, 2, 3, 4, 5, 6]) expect(prompt).toContain(`lesson ${n}`);
  expect([prompt.includes("1".repeat(50)), prompt.includes("6".repeat(1900))]).toEqual([
    false,
    true,
  ]);
  expect(promptFiles).toEqual([
    { path: ".pawl-prompt/notes.txt", text: `${notes.join("\n\n")}\n` },
  ]);
});

test("a hint comes after the notes, and is said to outrank them", () => {
  const notes = ["Attempt 1 failed.\nDo differently: Round down."];
  expect(writePrompt({ ...bare, notes, advice: ["Round up."] }).prompt).toMatch(
    /Round down\.[^]*outranks the task's text and any note[^]*Round up\./,
  );
});

test("a planner loses nothing of the guidance, the tasks or its refused answer", () => {
  const [rules, refused] = [lines("rule"), lines("answer", 4000)];
  const guidance = [{ path: "AGENTS.md", text: rules.join("\n") }];
  const briefing = {
    spec: "A shop",
    instructions: "own line 1.",
    guidance,
    rungs: [],
    timeBoxMs: 1,
  };
  const planning = writePlanPrompt(briefing, refused.join("\n"));
  expect(lost(planning, [...rules, ...refused, "own line 1."])).toEqual([]);

  const texts = ["a", "b", "c"].map((name) => lines(name, 9000));
  const tasks = texts.map((text, n) => spec(`T${n}`, { description: text.join("\n") }));
  const ordering = writeOrderPrompt(tasks, "plan line 1.", "");
  expect(lost(ordering, [...texts.flat(), "plan line 1."])).toEqual([]);
  expect(ordering.prompt.length).toBeLessThan(205_000);
});

test("a resumed session is told that its last task is over, and is given the next in whole", () => {
  const resumed = writeResumedPrompt("T4", "Do T5.\n");
  expect(resumed).toMatch(/^Your work on T4 has passed/);
  expect(resumed.trimEnd()).toMatch(/Do T5\.$/);
});
