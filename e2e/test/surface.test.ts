// What users rely on, held in files. A diff in one of them is a change to the product: see CONTRIBUTING.md.
import fs from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { createFolder } from "../support/project.ts";
import { startServer } from "../support/server.ts";
import { commandReference, commandSurface } from "../surface/commands.ts";
import { keyReference } from "../surface/keys.ts";
import { apiTypes, configTypes } from "../surface/types.ts";

const fromRoot = (file: string) => path.resolve(import.meta.dirname, "../..", file);
const read = (file: string) => fs.readFileSync(fromRoot(file), "utf8");

async function expectCurrent(file: string, text: string) {
  const filepath = fromRoot(file);
  const tidy = file.endsWith(".txt")
    ? text
    : await format(text.replace(/\/\*\*\s*\n\s*\* (.*)\n\s*\*\//g, "/** $1 */"), {
        ...(await resolveConfig(filepath)),
        filepath,
      });
  await expect(tidy).toMatchFileSnapshot(filepath, "`npm run surface` writes it");
}

test("the commands and flags are as recorded, and so is their page", async () => {
  await expectCurrent("surface/commands.txt", commandSurface());
  await expectCurrent("docs/commands.md", commandReference());
});

test("the configuration's type and page follow its schema", async () => {
  const schema = JSON.parse(read("pawl.schema.json"));
  await expectCurrent("docs/keys.md", keyReference(schema));
  await expectCurrent("apps/library/src/config.ts", await configTypes(schema));
});

test("the OpenAPI document is as recorded, and the client's types follow it", async () => {
  const server = await startServer(createFolder());
  const document = await (await server.call("GET", "/openapi.json")).json();
  await expectCurrent("surface/openapi.json", JSON.stringify(document));
  await expectCurrent("apps/http/src/api.ts", await apiTypes(document));
});

test("the library's types are as recorded, and need no other package", async () => {
  const files = fs
    .readdirSync(fromRoot("dist"))
    .filter((name) => name.endsWith(".d.mts"))
    .sort();
  const types = files.map((name) => `// ${name}\n${read(`dist/${name}`)}`).join("\n");

  expect(types).toContain("declare function openHost");
  expect(types).not.toMatch(/(from |import\()"[^.]|<reference/);
  await expectCurrent(
    "surface/library.txt",
    types.replace(/^\/\/#(end)?region.*\n/gm, "").replace(/-[\w-]{8}\.(d\.mts|mjs)/g, "-shared.$1"),
  );
});
