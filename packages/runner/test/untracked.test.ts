import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ignoredPaths, openRepository, Worktree } from "@pawl/git";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";

const places = [
  "a",
  "a/x",
  "b",
  "b/x",
  "b/x/f",
  "a/f",
  "ignored",
  "ignored/x",
  "n*w",
  "größe",
  "a/x/.git",
];
const place = fc.constantFrom(...places);
const step = fc.oneof(
  place.map((to) => `mkdir -p '${to}' && echo 1 > '${to}/new.txt'`),
  place.map((to) => `mkdir -p '${to}/dist' && echo 1 > '${to}/dist/out' && echo 1 > '${to}/x.log'`),
  place.map((to) => `rm -rf '${to}'; echo 1 > '${to}'`),
  place.map((to) => `rm -rf '${to}'; mkdir -p '${to}/empty'`),
  place.map((to) => `rm -rf '${to}'; ln -s /etc '${to}-link'`),
  fc.constant("mv a c && mv b a && mv c b"),
);

test("looking only where folders have changed finds and removes what a whole search does", async () => {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "pawl-untracked-"));
  onTestFinished(() => {
    vi.restoreAllMocks();
    fs.rmSync(folder, { recursive: true, force: true });
  });
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };
  const shell = (cwd: string, script: string) =>
    execFileSync("sh", ["-c", script], { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
  const commit = shell(
    folder,
    `git init -q project && cd project && mkdir -p a/x b/x ignored && touch a/f a/x/g b/x/f ignored/kept
    printf 'dist\\n*.log\\nignored\\n' > .gitignore && git add -Af .
    git -c user.name=T -c user.email=t@example.com commit -qm Start && git rev-parse HEAD`,
  );
  const repository = await openRepository(path.join(folder, "project"), env);
  const worktree = new Worktree(repository, path.join(folder, "work"), `${folder}/index`, {});
  worktree.configure({ refs: "", sandbox: null });
  await worktree.empty();
  // Every folder then counts as old enough to be remembered.
  const now = Date.now();
  vi.spyOn(Date, "now").mockReturnValue(now + 3_600_000);

  const property = fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
    await worktree.checkOut(commit);
    await worktree.clean([]);
    expect(shell(worktree.dir, "git status --short --ignored; git clean -ndx")).toBe("");
    // The clock of the disk has to move on, which the real margin of two seconds sees to.
    const tick = `touch ../tick; until [ ../tock -nt ../tick ]; do touch ../tock; done`;
    await worktree.whereUntracked();
    shell(worktree.dir, [tick, ...steps, "true"].join("\n"));

    const { tree } = await worktree.snapshot(commit, []);
    const among = await worktree.whereUntracked();
    expect(among).not.toBeNull();
    expect(await ignoredPaths(worktree.git, [], { among })).toEqual(
      await ignoredPaths(worktree.git, []),
    );
    expect(tree).toBe(shell(worktree.dir, "git add -A && git write-tree"));
    shell(worktree.dir, tick);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
}, 120_000);
