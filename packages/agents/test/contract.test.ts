import { describe, expect, test } from "vitest";
import { agentFor, providerNames } from "../src/index.ts";
import { call } from "./harness.ts";
import type { Scene, Subject } from "./subject.ts";

const files = import.meta.glob<Subject>("./contract/*.ts", { eager: true, import: "subject" });
const subjects = Object.entries(files).map(
  ([file, subject]) => [file.slice("./contract/".length, -".ts".length), subject] as const,
);

const message = "All done. <promise>COMPLETE</promise>";

test("every provider has a file in contract/", () => {
  expect(subjects.map(([name]) => name)).toEqual(expect.arrayContaining([...providerNames]));
});

describe.each(subjects)("%s", (name, subject) => {
  const testOf = (kind: Scene["kind"]) => test.skipIf(subject.lacks?.[kind]);

  async function play(scene: Scene, options: { prompt?: string; env?: object } = {}) {
    const { env, ...rest } = await subject.arrange(scene);
    const choice = { kind: "provider", name, args: [], ...rest } as const;
    const result = await call(choice, { ...options, env: { ...env, ...options.env } });
    return { ...result, traits: agentFor({ ...choice, args: [...choice.args] }).traits };
  }

  test("a finished session has its message, and shows its text and tools", async () => {
    const result = await play({ kind: "finished", message });
    expect(result).toMatchObject({ ending: { kind: "finished" }, message });
    expect(result.activities).toContainEqual({ kind: "text", text: message });
    expect(result.activities).toContainEqual({
      kind: "tool",
      tool: expect.stringMatching(/\S/),
      detail: expect.stringMatching(/\S/),
    });
  });

  test("usage keeps cache reads apart, and is null where it is unknown", async () => {
    const { usage, activities, traits } = await play({ kind: "finished", message });
    expect(usage).toEqual(subject.usage);
    const totals = activities.filter(({ kind }) => kind === "usage");
    if (traits.reports === "nothing") {
      expect(new Set(Object.values(usage))).toEqual(new Set([null]));
    } else {
      expect(totals.at(-1)).toEqual({ kind: "usage", usage });
    }
    if (traits.reports !== "cost") expect(usage.costUsd).toBeNull();
    expect(usage.costUsd).not.toBe(0);
  });

  for (const kind of ["sign-in", "outage", "failed"] as const) {
    testOf(kind)(`ends as ${kind}, with a reason`, async () => {
      const { ending, usage, traits } = await play({ kind });
      expect(ending).toEqual({ kind, reason: expect.stringMatching(/\S/) });
      if (traits.reports !== "cost") expect(usage.costUsd).toBeNull();
    });
  }

  testOf("rate-limit")("a rate limit has its time, where that is known", async () => {
    const { ending } = await play({ kind: "rate-limit" });
    expect(ending).toEqual({
      kind: "rate-limit",
      reason: expect.stringMatching(/\S/),
      until: subject.limitEndsAt,
    });
  });

  test("an agent that only writes about errors is finished", async () => {
    const prose =
      "Handled 401 Unauthorized, 429 Too Many Requests and 503 Overloaded. " +
      "You've hit your usage limit: rate limit reached, quota exceeded. Invalid API key.";
    const result = await play({ kind: "finished", message: prose });
    expect(result).toMatchObject({ ending: { kind: "finished" }, message: prose });
  });

  testOf("echo")("an echoed prompt is not the agent's word", async () => {
    const prompt = "When you are done, say <promise>COMPLETE</promise>";
    const result = await play({ kind: "echo", message: "Not yet.", prompt }, { prompt });
    expect(result.message).toBe("Not yet.");
    expect(JSON.stringify(result.activities)).not.toContain(prompt);
  });

  testOf("hang")("a hang after the result is a finish", async () => {
    const result = await play({ kind: "hang", message });
    expect(result).toMatchObject({ ending: { kind: "finished" }, message });
  });

  testOf("junk")("unknown events and junk lines are ignored", async () => {
    const result = await play({ kind: "junk", message });
    expect(result).toMatchObject({ ending: { kind: "finished" }, message, usage: subject.usage });
  });

  testOf("nested")("it inherits the environment, but not an outer session", async () => {
    const outer = Object.fromEntries(subject.outerSession.map((variable) => [variable, "outer"]));
    const { read } = await play({ kind: "nested", message }, { env: { ...outer, KEPT: "outer" } });
    expect(read("env").match(/^\w+(?==outer$)/gm)).toEqual(["KEPT"]);
  });
});
