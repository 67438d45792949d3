import { expect, onTestFinished, test } from "vitest";
import { createLisProject, lisSolution } from "../support/lis.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

test("the example goes from no solution to O(n²) to O(n log n) and stops, over the Gemini protocol", async () => {
  const solutions = [lisSolution("quadratic"), lisSolution("n-log-n")];
  let sessions = 0;
  const server = await startScriptedModel(({ turn }) => {
    if (turn > 0) return { text: "Wrote lis.cjs." };
    const solution = solutions[sessions++];
    if (!solution) return { text: "I see no further gain. <promise>COMPLETE</promise>" };
    return { shell: `cat > lis.cjs <<'END'\n${solution}END` };
  });
  onTestFinished(() => server.close());
  const project = createLisProject();
  Object.assign(project.env, { GOOGLE_GEMINI_BASE_URL: server.url, GEMINI_API_KEY: "dummy" });

  const agent = ["--agent", "api", "--model", "google/scripted"];
  const { exitCode, stderr } = await project.pawl("run", "--goal", "GOAL.md", "-n", "0", ...agent);

  expect(exitCode, stderr).toBe(0);
  const { branch, goal } = await project.status();
  expect(project.landed(branch)).toEqual(["goal-1", "goal-2"]);
  expect([`${branch}~`, branch].map((ref) => project.show("lis.cjs", ref))).toEqual(solutions);
  expect(goal).toMatchObject({ ending: "complete", metric: { maximize: false } });
  // Five lists of 1,000 items: every pair, and then fewer than log₂ 1,000 for each item.
  const [quadratic, logarithmic] = goal.metric.course;
  expect(quadratic).toEqual({ task: "goal-1", value: (5 * 1000 * 999) / 2 });
  expect(logarithmic.task).toBe("goal-2");
  expect(logarithmic.value).toBeLessThan(5 * 1000 * Math.log2(1000));
  expect(sessions).toBe(3);
  expect(server.requests[0]?.prompt).toContain("longest increasing subsequence");
});
