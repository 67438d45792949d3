import { expect, test } from "vitest";
import { fitGuidance, guidanceBudget } from "../src/prompt/guidance.ts";
import { writePrompt, type Briefing } from "../src/prompt/prompt.ts";
import { spec } from "./samples.ts";

const bare: Briefing = {
  task: spec("T1"),
  planContext: "",
  notes: [],
  advice: [],
  steering: [],
  progress: [],
  rungs: [],
  alreadyRed: [],
  guidance: [],
  instructions: "",
  bookkeeping: [],
};

test("a section with nothing in it is left out", () => {
  expect(writePrompt(bare).match(/^#+ .*/gm)).toEqual([
    "# Your task",
    "# The checks",
    "# The rules",
    "# How to end",
  ]);
});

test("a task's text arrives as it was written", () => {
  const description = "Render {{name}} & <b>$&</b>";
  expect(writePrompt({ ...bare, task: spec("T1", { description }) })).toContain(description);
});

test("no input makes the prompt grow past its bound, and the newest note survives", () => {
  const huge = "x".repeat(1_000_000);
  const many = Array.from({ length: 500 }, (_, index) => `entry ${index} ${"y".repeat(1900)}`);
  const prompt = writePrompt({
    ...bare,
    task: spec("T1", { title: huge, description: huge, details: huge }),
    planContext: huge,
    instructions: huge,
    notes: many.map((entry) => `note ${entry}`),
    advice: many,
    steering: [huge],
    progress: many,
    rungs: [{ name: "test", run: huge }],
    guidance: fitGuidance([{ path: "SPEC.md", text: huge }]),
  });
  expect(prompt.length).toBeLessThan(100_000);
  expect(prompt).toContain("note entry 499");
  expect(prompt).toContain("# The rules");
});

test("a long guidance file cannot crowd out a short one", () => {
  const [long, short] = fitGuidance([
    { path: "SPEC.md", text: "s".repeat(guidanceBudget * 2) },
    { path: "AGENTS.md", text: "Use tabs." },
  ]);
  expect(short?.text).toBe("Use tabs.");
  expect(long?.text).toMatch(/^s{31000,}…\n\(Cut short here\.\)$/);
});

test("old notes shrink to their gist, so that none is forgotten", () => {
  const notes = [1, 2, 3, 4, 5, 6].map(
    (n) =>
      `Attempt ${n} failed.\nWhat broke:\n${String(n).repeat(1900)}\nDo differently: lesson ${n}`,
  );
  const prompt = writePrompt({ ...bare, notes });
  for (const n of [1, 2, 3, 4, 5, 6]) expect(prompt).toContain(`lesson ${n}`);
  expect([prompt.includes("1".repeat(50)), prompt.includes("6".repeat(1900))]).toEqual([
    false,
    true,
  ]);
});
