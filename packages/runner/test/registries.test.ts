import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { credentialPaths } from "../src/sandbox/hidden.ts";
import { findRegistries } from "../src/sandbox/registries.ts";

function folderWith(files: Record<string, string>) {
  const dir = fs.mkdtempSync(path.join(tmpdir(), "pawl-registries-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text, { mode: 0o755 });
  }
  return dir;
}

test("Bundler's, Composer's and NuGet's registries are opened only for a project of theirs", async () => {
  const PATH = folderWith({
    composer: `#!/bin/sh\necho '{"main":{"type":"composer","url":"https://php.example"}}'`,
    dotnet: "#!/bin/sh\necho 'E https://dotnet.example/v3/index.json'",
  });
  const Gemfile = '# See https://blog.example\nsource "https://ruby.example"\n';
  const mixed = folderWith({ Gemfile, "composer.json": "{}", "a.sln": "" });

  expect((await findRegistries(mixed, { PATH })).domains).toEqual([
    "dotnet.example:443",
    "php.example:443",
    "ruby.example:443",
  ]);
  expect((await findRegistries(folderWith({}), { PATH })).domains).toEqual([]);
});

test("Maven's and Gradle's settings are hidden only if they hold a credential", async () => {
  const HOME = folderWith({
    ".m2/settings.xml": "<settings><password>dummy</password></settings>",
    ".gradle/gradle.properties": "org.gradle.parallel=true",
  });
  const hidden = await credentialPaths({ HOME });
  expect(hidden).toContain(path.join(HOME, ".m2/settings.xml"));
  expect(hidden).not.toContain(path.join(HOME, ".gradle/gradle.properties"));
});
