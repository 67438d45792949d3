import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject } from "./project.ts";

const files = {
  "a.txt": "old",
  "gone/file": "old",
  "m.txt": "old",
  swap: "a file",
  "z.txt": "old",
};
const edits = {
  "a.txt": "new",
  "gone/file": null,
  "m.txt": "new",
  "made/deep/file": "new",
  swap: null,
  "swap/inside": "new",
  "z.txt": "new",
};

async function readyToMerge() {
  const project = await createProject({ tasks: [{}], files });
  await project.run(() => edits);
  const root = project.git("rev-parse", "--show-toplevel");
  const at = (name: string) => path.join(root, name);
  fs.appendFileSync(at("prd.json"), "\n");
  fs.writeFileSync(at("staged"), "mine");
  project.git("add", "staged");
  const snapshot = () =>
    [
      ".git/index",
      ...fs
        .readdirSync(root, { recursive: true, encoding: "utf8" })
        .filter((name) => !name.startsWith(".git"))
        .sort(),
    ].map((name) => {
      const stats = fs.lstatSync(at(name));
      return [
        name,
        stats.mode,
        stats.isFile() && [stats.mtimeMs, fs.readFileSync(at(name), "hex")],
      ];
    });
  return { project, at, snapshot };
}

type Ready = Awaited<ReturnType<typeof readyToMerge>>;

/** Each breaks something, and gives the file whose removal mends it. */
const faults: [string, RegExp, (ready: Ready) => string][] = [
  [
    "a file cannot be written",
    /m\.txt/,
    ({ project, at }) => {
      project.git("config", "filter.fails.clean", "cat");
      project.git("config", "filter.fails.smudge", "false");
      project.git("config", "filter.fails.required", "true");
      fs.writeFileSync(at(".git/info/attributes"), "m.txt filter=fails\n");
      return at(".git/info/attributes");
    },
  ],
  [
    "the branch cannot be moved",
    /update-ref/,
    ({ at }) => {
      const reflog = at(".git/logs/refs/heads/main");
      fs.rmSync(reflog);
      fs.mkdirSync(reflog);
      fs.writeFileSync(path.join(reflog, "in-the-way"), "");
      return reflog;
    },
  ],
  [
    "another git has the index",
    /Another git process/,
    ({ at }) => {
      fs.writeFileSync(at(".git/index.lock"), "");
      return at(".git/index.lock");
    },
  ],
];

test.each(faults)("if %s, a merge changes nothing, and works later", async (_, cause, breakIt) => {
  const ready = await readyToMerge();
  const { project, snapshot } = ready;
  const fault = breakIt(ready);
  const before = snapshot();
  await expect(project.merge()).rejects.toThrow(cause);
  expect(snapshot()).toEqual(before);

  fs.rmSync(fault, { recursive: true });
  expect(await project.merge()).toMatchObject({ result: "fast-forward" });
  expect(project.git("status", "--porcelain")).toBe("M prd.json\nA  staged");
});
