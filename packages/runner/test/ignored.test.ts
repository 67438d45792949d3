import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openRepository } from "@pawl/git";
import { expect, onTestFinished, test } from "vitest";
import { keepIgnoredSource, readIgnored } from "../src/ignored/keep.ts";
import { readSecrets } from "../src/secrets.ts";

type Files = Record<string, string>;

function scratch() {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "pawl-ignored-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  const dir = path.join(folder, "project");
  const write = (files: Files) => {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
      fs.writeFileSync(path.join(dir, name), text);
    }
  };
  return { folder, dir, write };
}

/** What is found when an agent writes these files, and runs `git add -f` on the forced ones. */
async function ignoredAfter(base: Files, written: Files, forced: string[] = []) {
  const { folder, dir, write } = scratch();
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };
  const shell = (script: string) =>
    execFileSync("sh", ["-c", script], { cwd: dir, env, encoding: "utf8" }).trim();
  write(base);
  const start = shell("git init -q -b main; git add -A; git write-tree; cp .git/index ../index");
  write(written);
  const tree = shell(
    `git add -A; git write-tree; ${forced.map((file) => `git add -f ${file};`).join("")}`,
  );
  const { git } = await openRepository(dir, env);
  const own = git.at(dir, { GIT_INDEX_FILE: path.join(folder, "index") });
  await keepIgnoredSource(own, tree, { start, leaveOut: ["/made-by-setup"], folder });
  return readIgnored(folder);
}

test("names the rule, and keeps the file", async () => {
  const [found, ...others] = await ignoredAfter(
    { ".gitignore": "*.log\nlib/\n" },
    { "src/lib/util.js": "exports.x = 1", "src/main.js": 'require("./lib/util")' },
  );
  expect(others).toEqual([]);
  expect(found).toMatchObject({
    file: "src/lib/util.js",
    rule: "`lib/` (.gitignore:2)",
    usedBy: "src/main.js",
  });
  expect(fs.readFileSync(found.kept, "utf8")).toBe("exports.x = 1");
});

test.each([
  ["lib/", "src/lib/a.ts", "src/b.ts", 'import { a } from "./lib/a.js";'],
  ["lib/", "src/lib/index.ts", "src/app/b.tsx", 'import { a } from "@/lib";'],
  ["build/", "src/build/a.js", "src/b.js", 'import "./build/a.js";'],
  ["cache/", "shop/cache/store.py", "shop/b.py", "from shop.cache.store import get"],
  ["data/", "shop/data/__init__.py", "shop/b.py", "from . import data"],
  ["local*", "src/locale.rs", "src/main.rs", "mod locale;"],
  ["logs", "pkg/logs/a.go", "main.go", '\t"example.com/shop/pkg/logs"'],
  ["data/", "data/towns.json", "a.js", 'require("./data/towns.json")'],
  ["bin/", "bin/cli.js", "package.json", '{"bin": "bin/cli.js"}'],
  ["cache/", "cache/store.js", "main.js", 'require("./cache/store")'],
  ["reports/", "reports/monthly.py", "main.py", "from reports.monthly import total"],
  ["logs", "logs/logger.js", "main.js", 'require("./logs/logger.js")'],
  ["env/", "env/index.js", "main.js", 'require("./env")'],
  ["gen/", "src/gen/ids.js", "main.js", 'require("./src/gen/ids")'],
  ["build/", "build/steps/plugin.js", "main.js", 'require("./build/steps/plugin")'],
  ["*.d.ts", "src/shapes.d.ts", "src/a.ts", 'import type { A } from "./shapes";'],
  ["*.config.js", "a.config.js", "Makefile", "tool --config a.config.js"],
])("under %s, %s is needed by %s", async (rule, file, user, line) => {
  const found = await ignoredAfter({ ".gitignore": rule }, { [file]: "x", [user]: line });
  expect(found).toMatchObject([{ file, usedBy: user }]);
});

test("source that nothing refers to is only named, and data is needed once it is forced", async () => {
  const found = await ignoredAfter(
    { ".gitignore": "*.config.js\ndata/\ndebug.js" },
    {
      ".gitignore": "*.config.js\ndata/\ndebug.js\nmine.js\n",
      "a.config.js": "x",
      "debug.js": "x",
      "mine.js": "x",
      "data/seed.csv": "x",
      "data/state.json": "x",
      "a.js":
        'require("debug");\nread("data/seed.csv");\nread("data/state.json");\nrequire("./mine")',
      "README.md": "See a.config.js",
    },
    ["data/seed.csv"],
  );
  expect(found.map(({ file, usedBy }) => [file, usedBy])).toEqual([
    ["data/seed.csv", "a.js"],
    ["data/state.json", undefined],
    ["mine.js", undefined],
    ["a.config.js", undefined],
    ["debug.js", undefined],
  ]);
});

test("data, a style sheet and a query are kept though nothing imports them", async () => {
  const files = [
    "data/seed.bin",
    "data/towns.json",
    "src/lib/a.css",
    "src/lib/b.json",
    "src/lib/c.sql",
  ];
  const found = await ignoredAfter(
    { ".gitignore": "lib/\ndata/\n" },
    Object.fromEntries([...files, "data/state.bin"].map((file) => [file, "x"])),
    ["data/seed.bin"],
  );
  expect(found.map(({ file }) => file)).toEqual(files);
  expect(found.filter(({ usedBy }) => usedBy)).toEqual([]);
});

test("a comment that speaks of generating hides nothing, and a script needs no extension", async () => {
  const found = await ignoredAfter(
    { ".gitignore": "lib/\nbin/\n*.d.ts\ncache/" },
    {
      "bin/app": "\x7fELF\0",
      "bin/deploy": "#!/bin/sh",
      "bin/release": "#!/bin/sh",
      "cache/store.js": "x",
      "src/globals.d.ts": "declare const a: 1",
      "src/lib/ids.js": "// Ids are generated by the server.",
      "ci.yml": "run: bin/release && bin/app\nname: deploy",
      "main.js": 'require("./src/lib/ids")',
    },
  );
  expect(found.map(({ file, usedBy }) => [file, usedBy])).toEqual([
    ["bin/release", "ci.yml"],
    ["src/lib/ids.js", "main.js"],
    ["bin/deploy", undefined],
    ["cache/store.js", undefined],
    ["src/globals.d.ts", undefined],
  ]);
});

test.each([
  ["dist", "dist/index.js", {}],
  ["build", "build/index.js", { Makefile: "all:" }],
  ["/lib", "lib/index.js", { "build.js": 'const to = join(root, "lib");' }],
  ["gen", "src/gen/api.js", { "tools/api.js": 'const to = join("src", "gen");' }],
  ["cache", "cache/routes.js", { "warm.sh": "mkdir -p cache" }],
  ["client.js", "client.js", { "tools/api.js": 'fs.writeFileSync("client.js", text)' }],
])("under %s, %s may be made again, so it is kept and fails nothing", async (rule, file, base) => {
  const found = await ignoredAfter(
    { ".gitignore": rule, ...base },
    { [file]: "x", "package.json": `{"main": "${file}"}`, "a.js": `require("./${file}")` },
  );
  expect(found).toEqual([{ file, rule: expect.any(String), kept: expect.any(String) }]);
});

test("what builds and tests leave fails nothing, and is named only if it is in doubt and in use", async () => {
  const sure = [
    "lib/a.js",
    "src/a.js",
    "src/a.d.ts",
    "node_modules/a/index.js",
    "env/pyvenv.cfg",
    "env/lib/a.py",
    "src/version.ts",
    "made-by-setup/a.js",
    "src/debug.log",
  ];
  const inDoubt = [
    ".cache/a.js",
    "a_pb2.js",
    "build/main.js",
    "coverage/prettify.js",
    "dist/bundle.js",
    "src/generated/client.ts",
    "test/tmp/case.js",
  ];
  const base = {
    ".gitignore":
      "dist\nbuild\n/lib\nsrc/*.js\n*.d.ts\ncoverage\nnode_modules\nenv\ngenerated\nversion.ts\ntmp\n.cache\nmade-by-setup\n*.log\n*_pb2.js\n*.xml\nreports",
    "package.json": '{"scripts": {"build": "make"}}',
    Makefile: "all:\n\tcc -o build/main.js\n\tapi --output src/generated",
    "src/a.ts": "",
  };
  const left = [...sure, ...inDoubt];
  const written = {
    ...Object.fromEntries([...left, "junit.xml", "reports/a.html"].map((file) => [file, "x"])),
    "a_pb2.js": "// Generated by the protocol buffer compiler.",
    "stamp.js": 'fs.writeFileSync("src/version.ts", text)',
  };
  expect(await ignoredAfter(base, written)).toEqual([]);

  const use = left.map((file) => `require("./${file}")`).join("\n");
  const found = await ignoredAfter(base, { ...written, "use.js": use });
  expect(found.map(({ file, usedBy }) => [file, usedBy])).toEqual(
    inDoubt.map((file) => [file, undefined]),
  );
});

test("a file in use is found among more than a person writes", async () => {
  const entries = Array.from({ length: 1001 }, (_, index) => [`cache/${index}.js`, "x"]);
  const found = await ignoredAfter(
    { ".gitignore": "cache/" },
    { ...Object.fromEntries(entries), "cache/store.js": "x", "a.js": 'require("./cache/store")' },
  );
  expect(found.map(({ file }) => file)).toEqual(["cache/store.js"]);
});

test("secrets are read inside a copied folder and after an edit, but not among dependencies", () => {
  const { dir, write } = scratch();
  write({
    "local/deep/db.yml": "password: first-walrus",
    "local/node_modules/a/.env": "TOKEN=packaged-walrus",
    "local/env/pyvenv.cfg": "",
    "local/env/a.py": 'TOKEN = "packaged-walrus"',
  });
  const read = () => readSecrets({}, [{ from: path.join(dir, "local"), to: "local" }]);
  expect(read()).toEqual([
    { value: "first-walrus", source: "the copied file local/deep/db.yml", isSensitive: true },
  ]);
  write({ "local/deep/db.yml": "password: second-walrus" });
  expect(read()).toMatchObject([{ value: "second-walrus" }]);
});

test.each(["utf8", "utf16le"] as const)(
  "secrets are read in a large file in %s, but not its data or code",
  (encoding) => {
    const { dir } = scratch();
    const rows = Array.from(
      { length: 30_000 },
      (_, id) => `{"id":${id},"token":"row-${id}-q8Zr2LxW"}`,
    );
    const text = [
      // This one lies across two pieces.
      `${"-".repeat(2 ** 20 - 15)} DB_PASSWORD=first-walrus`,
      `[${rows.join(",")},{"apiKey":"q8Zr2LxW7vN4","name":"tinyshop"}]`,
      'let secret=options.secret;f({key:"a1B2c3D4e5",nextToken:"Identifier"})',
      "<password>third-walrus</password><name>tinyshop</name>",
      `-----BEGIN KEY-----\nfourth+walrus+of+a+key\n-----END KEY-----`,
      `db: ${["postgres://shop", "fifth-walrus@db/shop"].join(":")}`,
    ].join("\n");
    const from = path.join(dir, "dump");
    fs.mkdirSync(dir, { recursive: true });
    fs.writeFileSync(from, text, encoding);
    const values = readSecrets({}, [{ from, to: "dump" }]).map(({ value }) => value);
    expect(values).toEqual([
      "first-walrus",
      "q8Zr2LxW7vN4",
      "third-walrus",
      "fourth+walrus+of+a+key",
      "fifth-walrus",
    ]);
  },
);
