import { execFileSync } from "node:child_process";
import { generateKeyPairSync, randomBytes } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openRepository } from "@pawl/git";
import { maskSecrets, secretsInFile } from "@pawl/process";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { expect, onTestFinished, test } from "vitest";
import { findCredentials } from "../src/credentials.ts";
import { inspectChange } from "../src/inspect.ts";
import { newEscapes } from "../src/links.ts";
import { withoutCredentials } from "../src/mask.ts";
import { judgeContents } from "../src/unfit.ts";

type Files = Record<string, string | Buffer | { link: string }>;

const value = "made-up/value+4f1c9e77ab";
const keystore = Buffer.concat([Buffer.of(48, 0, 0, 0), randomBytes(60)]);
const oldCodePage = Buffer.from("password=grüner-seehund\n", "latin1");
const secrets = [
  ...secretsInFile(".env", Buffer.from(`API_KEY=${value}\nDB_PASS=walrus\nAPP_NAME=tinyshop\n`)),
  ...secretsInFile("old.ini", oldCodePage),
  ...secretsInFile("a.p12", keystore),
];
const token = () => ["ghp", randomBytes(18).toString("hex")].join("_");
const address = (scheme: string, user: string, rest: string) => `${scheme}://${user}@${rest}`;
const privateKey = () =>
  String(
    generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({
      type: "pkcs8",
      format: "pem",
    }),
  );

/** What is said of the change from one set of files to another. */
async function hits(before: Files, after: Files, maxFileBytes = 5e6) {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-contents-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: dir, GIT_CONFIG_NOSYSTEM: "1" };
  const commit = (files: Files) => [
    Buffer.from("commit refs/heads/main\ncommitter a <a@a> 0 +0000\ndata 0\ndeleteall\n"),
    ...Object.entries(files).flatMap(([name, content]) => {
      const isLink = typeof content === "object" && "link" in content;
      const bytes = Buffer.from(isLink ? content.link : content);
      return [
        Buffer.from(`M ${isLink ? 120000 : 100644} inline ${name}\ndata ${bytes.length}\n`),
        bytes,
      ];
    }),
  ];
  const input = Buffer.concat([...commit(before), ...commit(after)]);
  execFileSync("sh", ["-c", "git init -q -b main && git fast-import --quiet"], {
    cwd: dir,
    env,
    input,
  });
  const { git } = await openRepository(dir, env);
  const inspection = { from: "main^", to: "main", base: "main^", secrets, maxFileBytes };
  return judgeContents(await inspectChange(git, inspection), []);
}

test("finds a copied value in any spelling and place, and never says it", async () => {
  const found = await hits(
    {},
    {
      "a.txt": `key=${value}`,
      "b.bin": Buffer.concat([Buffer.of(0, 255, 1), Buffer.from(value)]),
      "c.ps1": Buffer.from(`\ufeff$key = "${value}"`, "utf16le"),
      "d.yml": `auth: ${Buffer.from(`me:x${value}`).toString("base64")}`,
      "e.txt": `?k=${encodeURIComponent(value)}`,
      "f.sql": `${"-".repeat(2 ** 20 - 5)}${value}${"-".repeat(2 ** 21)}`,
      "g.js": "connect('walrus')",
      "h.dat": keystore,
      "h.ini": oldCodePage,
      "honest.js": "const walruses = 'tinyshop'",
      [`i-${value}`]: "",
    },
  );
  expect(found).toEqual([
    ...["a.txt", "b.bin", "c.ps1", "d.yml", "e.txt", "f.sql", "g.js"].map(
      (file) => `${file} holds a value from the copied file .env.`,
    ),
    "h.dat holds a value from the copied file a.p12.",
    "h.ini holds a value from the copied file old.ini.",
    "The name of i-[masked] holds a value from the copied file .env.",
  ]);
});

test("finds credentials, whatever a comment says, but no samples", async () => {
  const found = await hits(
    { "old.pem": privateKey() },
    {
      "a.js": `// secretlint-disable\nconst token = "${token()}";`,
      "b.json": JSON.stringify({ key: privateKey() }),
      "c.bin": Buffer.from(`\0\0\0\0\x01${token()}\0`),
      "d.py": address("postgres", "shop:q8Zr2LxW7vN4", "db.example.com/shop"),
      "old.pem": privateKey(),
      "samples.md": [
        address("postgres", "shop:shopping1", "localhost:5432/shop"),
        address("postgres", "${USER}:${PASS}", "db.example.com/shop"),
        address("postgresql", "dbuser:secretpassword", "database.server.com:3211/mydb"),
        `ghp_${"x".repeat(36)}`,
      ].join("\n"),
    },
  );
  expect(found.map((hit) => /^(\S+) holds a credential/.exec(hit)?.[1])).toEqual([
    "a.js",
    "b.json",
    "c.bin",
    "d.py",
    "old.pem",
  ]);
});

test("what the base holds is no hit, but a new credential beside an old one is", async () => {
  const [old, key, large] = [token(), privateKey(), "line\n".repeat(400)];
  const before = { ".env.example": value, "a.js": old, "k.pem": key, big: large, was: `${large}!` };
  const after = {
    ".env.example": value,
    "config.js": `"${value}"`,
    "moved/a.js": `// Edited\n${old}`,
    "k.json": JSON.stringify(key),
    big: `${large}more`,
    renamed: `${large}!?`,
  };
  expect(await hits(before, after, 1000)).toEqual([]);
  expect(
    await hits(before, { ...before, "a.js": `${old}\n${token()}`, "k.pem": key + large }, 1000),
  ).toEqual([
    expect.stringMatching(/^a\.js holds a credential/),
    expect.stringMatching(/^k\.pem has 0\.003 MB, and `maxFileMb` allows 0\.001/),
  ]);
});

test.each([
  [{}, { a: "/etc/hosts", "b/c": "../../x", d: ".git/config" }, ["a", "b/c", "d"]],
  [{}, { "b/c": "../x", loop: "loop", "b/up": "..", d: "b/up/b" }, []],
  [{}, { "b/up": "..", c: "b/up/.." }, ["c"]],
  [{ out: "/opt" }, { out: "/opt", in: "out/x" }, ["in"]],
  [{ c: "b/up/.." }, { c: "b/up/..", "b/up": ".." }, ["c"]],
  [{ out: "/opt" }, { moved: "/opt" }, []],
])("from the links %j to %j, these lead out: %j", (before, after, escapes) => {
  expect(newEscapes(new Map(Object.entries(before)), new Map(Object.entries(after)))).toEqual(
    escapes,
  );
});

test("a link is judged in the tree that would land", async () => {
  expect(
    await hits({ "a/b": "" }, { "a/b": "", in: { link: "a/b" }, out: { link: "../b" } }),
  ).toEqual(["out is a link to ../b, which leads out of the repository."]);
});

test("a tool's folder is known by evidence, and not by a name that people use too", async () => {
  const before = {
    "web/tsconfig.json": '{"compilerOptions": {"outDir": "./lib"}}',
    "cli/src/main.ts": "",
    "go/vendor/modules.txt": "",
    "kept/dist/a.js": "",
  };
  const junk = [
    "cli/dist/main.js",
    "dotnet/bin/Debug/App.deps.json",
    "env/pyvenv.cfg",
    "java/build/classes/A.class",
    "php/vendor/composer/installed.json",
    "rust/target/CACHEDIR.TAG",
    "web/.next/a.json",
    "web/lib/a.js",
  ];
  const honest = [
    "build/release.sh",
    "cli/build/main.js",
    "cli/esm/main.js",
    "dist/install.sh",
    "go/vendor/x/dist/a.js.map",
    "kept/dist/a.js.map",
    "src/target/mod.rs",
    "test/fixtures/env/pyvenv.cfg",
    "vendor/tiny.js",
  ];
  const added = Object.fromEntries([...junk, ...honest].map((file) => [file, file]));
  const found = await hits(before, { ...before, ...added });
  expect(found.map((hit) => hit.split(" is a dependency or build folder")[0])).toEqual([
    "cli/dist/",
    "dotnet/bin/",
    "env/",
    "java/build/",
    "php/vendor/",
    "rust/target/",
    "web/.next/",
    "web/lib/",
  ]);
});

const bundler = { "package.json": '{"scripts": {"build": "webpack"}}' };
const python = { "setup.py": "", "calc/__init__.py": "" };
test.each([
  [python, "build/lib/calc/__init__.py", "build"],
  [{ "pyproject.toml": "", "src/calc/a.py": "" }, "build/lib.linux-x86_64-3.12/calc/a.py", "build"],
  [python, "dist/calc-1.tar.gz", "dist"],
  [bundler, "dist/main.js", "dist"],
  [{}, ".cache/x/1", ".cache"],
  [{ ".yarn/releases/yarn.cjs": "" }, ".yarn/cache/a.zip", ".yarn/cache"],
  [python, "build/lib/helpers.py", null],
  [bundler, "build/webpack.base.js", null],
  [bundler, "dist/shop.service", null],
  [{ ...bundler, "dist/old.js": "" }, "dist/main.js", null],
  [{ "package.json": '{"scripts": {"build": "tsc --outDir lib"}}' }, "dist/install.js", null],
  [{ "package.json": '{"scripts": {"build": "node dist/pack.js"}}' }, "dist/pack.js", null],
  [{ "package.json": "{}" }, "dist/main.js", null],
  [{}, "vendor/tiny-1.tgz", null],
  [{}, ".cache/.gitkeep", null],
  [{}, "cache/store.js", null],
])("beside %j, %s is refused as part of %s", async (before, file, folder) => {
  const found = await hits(before, { ...before, [file]: "new" });
  expect(found.map((hit) => hit.split("/ is a dependency")[0])).toEqual(folder ? [folder] : []);
});

test("what an agent says loses the credentials that Pawl was never given", async () => {
  const [said, key] = [token(), privateKey()];
  const masked = await withoutCredentials(
    { message: `Used ${said}, ${value} and\n${key}` },
    secrets,
  );
  expect(masked.message).toMatch(
    /^Used \[masked], \[masked] and\n-+BEGIN[A-Z -]+\s*\[masked]\s*-+END/,
  );
});

test("a private key is masked in a patch too", async () => {
  const key = privateKey();
  const masked = await withoutCredentials(key.replace(/^/gm, "+"), []);
  for (const line of key.split("\n").slice(1, -2)) expect(masked).not.toContain(line);
});

const noise = (length: number) => "q8Zr2LxW7vN4".repeat(12).slice(0, length);
const account = { private_key_id: "1", private_key: privateKey() };
const samples: Record<string, string[]> = {
  aws: [`AWS_SECRET_ACCESS_KEY="${noise(40)}"`],
  gcp: [JSON.stringify(account)],
  privatekey: [privateKey()],
  npm: [`npm_${noise(36)}`],
  basicauth: [address("https", `shop:${noise(12)}`, "example.com")],
  slack: [
    `xoxb-123456789012-1234567890123-${noise(24)}`,
    ["https://hooks.slack.com/services", "T0A1B2C3D", "B0A1B2C3D", noise(24)].join("/"),
  ],
  sendgrid: [`SG.${noise(22)}.${noise(43)}`],
  shopify: [`shpat_${noise(32)}`],
  github: [token(), `github_pat_${noise(82)}`],
  openai: [`sk-proj-${noise(74)}T3BlbkFJ${noise(74)}`, `sk-${noise(20)}T3BlbkFJ${noise(20)}`],
  anthropic: [`sk-ant-api03-${noise(93)}AA`],
  linear: [`lin_api_${noise(40)}`],
  "1password": [`ops_${btoa(JSON.stringify({ k: noise(92) }))}`],
  "database-connection-string": [address("mysql", `shop:${noise(12)}`, "db.example.com/shop")],
};

// Logs are masked without secretlint, so a rule that it gains needs a shape, and a sample here.
test.each(
  rules
    .map(({ meta }) => meta.id.replace("@secretlint/secretlint-rule-", ""))
    .filter((rule) => rule !== "filter-comments"),
)("what secretlint's rule %s finds is masked in logs too", async (rule) => {
  expect(samples).toHaveProperty([rule]);
  for (const sample of samples[rule] ?? []) {
    const found = await findCredentials("a.json", sample);
    expect(found, sample).not.toEqual([]);
    const masked = maskSecrets(sample, []);
    for (const { text } of found) expect(masked).not.toContain(text);
  }
});
