import type { SetupStep } from "@pawl/engine/ports";
import { expect, test } from "vitest";
import { planSetup, type SinceLastSetup } from "../src/setup/plan.ts";
import { isPlanted } from "../src/setup/planted.ts";
import { blankRecord, type StepRecord } from "../src/setup/record.ts";

type Done = [SetupStep, Partial<StepRecord>];

const packages = { outputs: ["node_modules/"], installed: ["node_modules/"] };
const install: SetupStep = { run: "install", when: ["lock"], inferred: true, isInstall: true };
const generate: SetupStep = { run: "generate", when: ["lock"], inferred: true };
const intoPackages = { amended: ["node_modules/"], added: ["node_modules/.gen"], generates: true };

function plan(done: Done[], news: Partial<SinceLastSetup>) {
  return planSetup(
    done.map(([step]) => step),
    done.map(([step, record]) => ({ ...blankRecord(step), isDone: true, ...record })),
    { changed: [], touched: [], cachesPurged: false, ...news },
  );
}

const commands = (done: Done[], news: Partial<SinceLastSetup>) =>
  plan(done, news).flatMap(({ run }) => run?.command ?? []);

test.each([
  [{}, []],
  [{ changed: ["a.js"] }, ["generate"]],
  [{ changed: ["lock"] }, ["install", "generate"]],
  [{ touched: ["node_modules/.gen/client.js"] }, ["generate"]],
  [{ touched: ["node_modules/x/index.js"] }, ["install", "generate"]],
])("after %j, an install and a generator that writes into it run %j", (news, expected) => {
  const done: Done[] = [
    [install, packages],
    [generate, intoPackages],
  ];
  expect(commands(done, news)).toEqual(expected);
});

test("an install's scripts run in its place, without what they generated", () => {
  const record = { ...packages, outputs: ["node_modules/", "dist/"], generates: true };
  for (const news of [{ changed: ["a.js"] }, { touched: ["dist/a.js"] }])
    expect(plan([[{ ...install, scripts: "scripts" }, record]], news)).toMatchObject([
      { run: { command: "scripts" }, kept: { outputs: ["node_modules/"] } },
    ]);
});

test("a command that has installed nothing is not stood in for by the scripts", () => {
  const done: Done = [
    { ...generate, scripts: "scripts" },
    { outputs: ["gen/"], generates: true },
  ];
  expect(commands([done], { changed: ["a.js"] })).toEqual(["generate"]);
});

test("the user's `when` holds for a step that generates", () => {
  const done: Done = [
    { run: "generate", when: ["schema"] },
    { outputs: ["gen/"], generates: true },
  ];
  expect(commands([done], { changed: ["a.js"] })).toEqual([]);
  expect(commands([done], { changed: ["schema"] })).toEqual(["generate"]);
});

test("a package manager mends its folder, unless that was touched", () => {
  const kept = (news: Partial<SinceLastSetup>) => plan([[install, packages]], news)[0].kept.outputs;
  expect(kept({ changed: ["lock"] })).toEqual(["node_modules/"]);
  expect(kept({ changed: ["lock"], touched: ["node_modules/x"] })).toEqual([]);
});

test.each([
  [{ changed: ["a.js", "lock"] }, "lock changed"],
  [{ touched: ["node_modules/x"] }, "something wrote to its output node_modules/x"],
  [{ changed: ["node_modules/x"] }, "node_modules/x is now tracked"],
])("after %j the reason is: %s", (news, reason) => {
  expect(plan([[install, packages]], news)[0].run?.reason).toBe(reason);
});

test("the bookkeeping runs a step again only if its `when` asks for that", () => {
  const news = { changed: ["prd.json"], bookkeeping: ["prd.json"] };
  const done: Done[] = [
    [{ ...install, scripts: "scripts" }, packages],
    [generate, { outputs: ["gen/"], generates: true }],
    [{ run: "render", when: ["*.json"] }, {}],
  ];
  expect(commands(done, news)).toEqual(["render"]);
  expect(commands(done, { ...news, changed: ["prd.json", "a.js"] })).toContain("scripts");
});

test.each([
  ["node_modules/.prisma", true],
  ["web/node_modules/.pnpm/@prisma+client@6.0.0/node_modules/.prisma", true],
  ["node_modules/.client", true],
  ["node_modules/.client/.inner", false],
  ["node_modules/a/node_modules/.shipped", false],
  ["node_modules/.pnpm/a@1.0.0/node_modules/.bin", false],
  ["node_modules/.pnpm", false],
  ["node_modules/.cache", false],
  ["node_modules/.left-pad-Ab3dEf9h", false],
])("whether an install's script made %s: %s", (folder, expected) => {
  expect(isPlanted(folder)).toBe(expected);
});

test("what a dependency's script generated is made again when its input changes", () => {
  const after = (step: SetupStep, folder: string, file: string) =>
    plan([[step, { ...packages, planted: [folder] }]], { changed: [file] })[0];
  const [prisma, schema] = ["node_modules/.prisma", "db/schema.prisma"];
  // A package manager that mends its folder would not run the script.
  const fromNothing = { run: { command: "install" }, kept: { outputs: [] } };
  expect(after(install, prisma, "a.js").run).toBeNull();
  expect(after(install, prisma, schema)).toMatchObject(fromNothing);
  expect(after(install, "node_modules/.client", "a.js")).toMatchObject(fromNothing);
  expect(after({ ...install, inferred: false }, prisma, schema).run).toBeNull();

  const withScripts = { ...install, scripts: "scripts" };
  expect(after(withScripts, prisma, "a.js").run?.remove).toEqual([]);
  expect(after(withScripts, prisma, schema).run).toMatchObject({
    remove: [prisma],
    isPartial: true,
  });
});
