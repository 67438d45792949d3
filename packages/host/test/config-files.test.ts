import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { loadConfigFiles } from "../src/config/load.ts";

let root: string;
beforeEach(async () => {
  root = await mkdtemp(path.join(tmpdir(), "pawl-config-"));
});
afterEach(() => rm(root, { recursive: true }));

async function write(file: string, content: string | Buffer) {
  await mkdir(path.dirname(path.join(root, file)), { recursive: true });
  await writeFile(path.join(root, file), content);
}

async function load(content: string | Buffer) {
  await write("pawl.config.json", content);
  return (await loadConfigFiles({ root, env: {} })).project;
}

test("missing files are empty layers", async () => {
  expect(await loadConfigFiles({ root, env: { HOME: root } })).toEqual({ user: {}, project: {} });
});

test("the user's file is under XDG_CONFIG_HOME, else under HOME", async () => {
  await write(".config/pawl/config.json", '{"attempts": 1}');
  await write("xdg/pawl/config.json", '{"attempts": 2}');
  const user = async (XDG_CONFIG_HOME?: string) =>
    (await loadConfigFiles({ root, env: { HOME: root, XDG_CONFIG_HOME } })).user;

  expect(await user(path.join(root, "xdg"))).toEqual({ attempts: 2 });
  expect(await user()).toEqual({ attempts: 1 });
  expect(await user("")).toEqual({ attempts: 1 });
});

const sample = '// ours\r\n{ "prompt": "café", /* soon */ }\r\n';

test.each([
  ["UTF-8", Buffer.from(sample)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${sample}`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${sample}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${sample}`, "utf16le").swap16()],
])("reads comments and trailing commas in %s", async (_name, bytes) => {
  expect(await load(bytes)).toEqual({ prompt: "café" });
});

test.each(["", "// nothing yet\n"])("%j is an empty layer", async (text) => {
  expect(await load(text)).toEqual({});
});

test.each([
  ['{\n  "attempts": 1\n  "model": "m"\n}', ":3:3: a comma is missing."],
  ["{ attempts: 1 }", ":1:3: this is not JSON."],
  ['{\r\n"attempts": 1,\r\n"attempts": 2}', ':3:1: the key "attempts" is given twice.'],
  ['{"ladder": [{"run": "a", "run": "b"}]}', ':1:26: the key "run" is given twice.'],
  ['{\n  "atempts": 1\n}', ':2:3: unknown key "atempts".'],
  ['{"ladder": [\n  {"name": "a"}]}', ':2:3: "ladder[0].run" is missing.'],
  ['{"__proto__": {"attempts": 1}}', ':1:2: unknown key "__proto__".'],
  ["[]", ":1:1: the configuration cannot be []."],
  [Buffer.from('{"prompt": "café"}', "latin1"), " is not UTF-8 text."],
  [Buffer.from(sample, "utf16le"), " is not UTF-8 text."],
])("points at the fault in %j", async (content, message) => {
  await expect(load(content)).rejects.toMatchObject({
    kind: "usage",
    message: path.join(root, "pawl.config.json") + message,
  });
});

test("a file that cannot be read is not taken for a missing one", async () => {
  await mkdir(path.join(root, "pawl.config.json"));
  await expect(loadConfigFiles({ root, env: {} })).rejects.toThrow(/Cannot read .*EISDIR/);
});
