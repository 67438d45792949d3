import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { toolsFor } from "../../src/api/tools/toolbox.ts";
import { scratchFolder, systemPath } from "../harness.ts";

function worktree(files: Record<string, string | Buffer> = {}) {
  const outside = fs.realpathSync(scratchFolder());
  const root = path.join(outside, "tree");
  fs.mkdirSync(path.join(root, "src"), { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(root, name), text);
  const context = { root, env: { PATH: systemPath, HOME: outside }, onProgress() {} };
  const use = async (name: string, input: object) =>
    toolsFor(false)
      .find((tool) => tool.name === name)!
      .prepare(input)
      .run(context);
  const read = (name: string) => fs.readFileSync(path.join(root, name), "utf8");
  return { outside, root, use, read };
}

test("no path and no symlink leads out", async () => {
  const { outside, root, use } = worktree({ "../private": "hidden" });
  fs.symlinkSync(outside, `${root}/folder`);
  fs.symlinkSync(`${outside}/private`, `${root}/file`);
  fs.symlinkSync(`${outside}/new`, `${root}/dangling`);

  const ways = ["../private", `${outside}/private`, "file", "folder/private", "folder/a/b"];
  for (const way of [...ways, "dangling", "../tree2/a", ".git", "src/.GIT/config"]) {
    for (const name of ["read", "search", "create", "replace"]) {
      const input = { path: way, content: "x", old: "hidden", new: "x" };
      await expect(use(name, input), `${name} ${way}`).rejects.toThrow(/outside|ENOENT|to git/);
    }
  }
  expect(await use("search", { pattern: "hidden" })).toBe("[No match.]");
  expect(fs.readdirSync(outside).sort()).toEqual(["private", "tree"]);
});

test("a link, an absolute path or a name with dots is fine while it stays inside", async () => {
  const { root, use, read } = worktree();
  fs.symlinkSync("src", `${root}/link`);
  await use("create", { path: `${root}/link/new/..a`, content: "b" });
  expect(read("src/new/..a")).toBe("b");
  expect(await use("read", { path: "." })).toBe("link\nsrc/");
});

test("a long file is read a page at a time, and a binary one not at all", async () => {
  const long = Array.from({ length: 20_000 }, (_, index) => index + 1).join("\n");
  const { use } = worktree({ long, image: Buffer.from([0xff, 0]) });
  const [, last, line] = /(\d+)\n\[Goes on at line (\d+)/.exec(
    await use("read", { path: "long" }),
  )!;
  expect(Number(line)).toBe(Number(last) + 1);
  expect(await use("read", { path: "long", line: Number(line) })).toMatch(RegExp(`^${line}\n`));
  await expect(use("read", { path: "image" })).rejects.toThrow("not UTF-8");
});

test("a replacement is literal and unambiguous, and keeps the line endings", async () => {
  const { use, read } = worktree({ a: "x\r\ny\r\nx\r\n" });
  await expect(use("replace", { path: "a", old: "x", new: "" })).rejects.toThrow("2 times");
  await expect(use("replace", { path: "a", old: "z", new: "" })).rejects.toThrow("not in a");
  await use("replace", { path: "a", old: "x\ny", new: "$&\nx" });
  await use("replace", { path: "a", old: "x", new: "z", all: true });
  expect(read("a")).toBe("$&\r\nz\r\nz\r\n");
});

test("a search skips what is ignored, takes a glob, and is capped", async () => {
  const { use } = worktree({
    ".gitignore": "built",
    built: "-x",
    "src/a.ts": "one\n-x",
    "src/b.md": "many\n".repeat(9000),
  });
  expect(await use("search", { pattern: "-x" })).toBe("src/a.ts:2:-x\n");
  expect(await use("search", { path: "src/*.ts" })).toBe("src/a.ts\n");
  expect(await use("search", { pattern: "MANY", ignoreCase: true })).toMatch(/Narrow the search/);
  await expect(use("search", { pattern: "(" })).rejects.toThrow("(");
});

test("the shell gives both streams and the status, is capped, and times out", async () => {
  const { use } = worktree();
  const command = "sleep 600 & echo out; echo err >&2; exit 3";
  expect(await use("shell", { command })).toBe("out\nerr\n[Exit status 3.]");
  const flood = await use("shell", { command: "seq 100000" });
  expect(flood).toMatch(/^\[The start was cut.*100000\n\[Exit status 0/s);
  expect(flood.length).toBeLessThan(31_000);
  expect(await use("shell", { command: "sleep 600", seconds: 0.1 })).toContain("Stopped after");
});

test("the shell does not read the user's .bashrc, which may set the key again", async () => {
  const { use } = worktree({ "../.bashrc": "export OPENAI_API_KEY=secret" });
  const command = 'echo "${OPENAI_API_KEY:-none}"';
  expect(await use("shell", { command })).toBe("none\n[Exit status 0.]");
});
