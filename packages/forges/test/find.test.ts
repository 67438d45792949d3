import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { addressOf, type Address, type ForgeConfig } from "../src/find/address.ts";
import { parseRemoteUrl } from "../src/find/remote-url.ts";
import { withRealHost } from "../src/find/ssh-alias.ts";
import { findToken } from "../src/find/token.ts";
import { github } from "../src/github/service.ts";

const find = (remote: string, config: ForgeConfig = {}, env = {}) =>
  addressOf(config, parseRemoteUrl(remote), [], env);

/** A PATH with nothing on it but this script. */
function pathWith(name: string, script: string) {
  const PATH = fs.mkdtempSync(path.join(tmpdir(), "pawl-forges-"));
  onTestFinished(() => fs.rmSync(PATH, { recursive: true }));
  fs.writeFileSync(path.join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH };
}

test.each([
  ["https://me:hush@github.com/a/b.git/", {}, "github https://github.com/ a/b"],
  ["git@GitHub.com:a/b.js.git", {}, "github https://github.com/ a/b.js"],
  ["ssh://git@ssh.github.com:443/a/b", {}, "github https://github.com/ a/b"],
  ["acme@acme.ghe.com:a/b", {}, "github https://acme.ghe.com/ a/b"],
  ["git@gitlab.com:a/sub/b.git", {}, "gitlab https://gitlab.com/ a/sub/b"],
  ["https://codeberg.org/a/b", {}, "gitea https://codeberg.org/ a/b"],
  ["https://github.com.example/a/b", {}, "null https://github.com.example/ a/b"],
  ["http://[::1]:3000/a/b.git", {}, "null http://[::1]:3000/ a/b"],
  ["ssh://git@git.example:2222/a/b", { kind: "gitea" }, "gitea https://git.example/ a/b"],
  [
    "https://x.example/git/a/b",
    { url: "https://x.example/git/" },
    "null https://x.example/git/ a/b",
  ],
  ["git@x.example:a/b", { url: "https://y.example/api/v3" }, "null https://y.example/ a/b"],
  ["../b.git", { kind: "github", repo: "a/b" }, "github https://github.com/ a/b"],
] as [string, ForgeConfig, string][])("%s with %j", (remote, config, expected) => {
  const { kind, url, source } = find(remote, config);
  expect(`${kind} ${url.href} ${source}`).toBe(expected);
});

test.each(["../b.git", "/srv/a/b.git", "file:///a/b", "ext::ssh x a/b", "https://x.example/b"])(
  "%s names no forge",
  (remote) => expect(() => find(remote)).toThrow("names no forge"),
);

test("pull requests go where the configuration says, else where gh was told", () => {
  const [origin, upstream] = ["me", "acme"].map((it) => parseRemoteUrl(`git@github.com:${it}/b`)!);
  const remotes = [{ name: "upstream", url: upstream!, chosen: "base" }];
  expect(addressOf({}, origin!, remotes, {}).target).toBe("acme/b");
  expect(addressOf({ repo: "x/y" }, origin!, remotes, {}).target).toBe("x/y");
});

test("an ssh alias is looked up, but a real name is not replaced by its gateway", async () => {
  const env = pathWith("ssh", '[ "$3" = work ] && echo hostname github.com || echo hostname gate');
  const host = async (url: string) => (await withRealHost(parseRemoteUrl(url)!, env)).hostname;
  expect([await host("work:a/b"), await host("git.example:a/b")]).toEqual([
    "github.com",
    "git.example",
  ]);
});

test("each GitHub has its own API", () => {
  const apis = ["github.com", "a.ghe.com", "git.example"].map(
    (host) => github.connection(new URL(`https://${host}`), "").url,
  );
  expect(apis).toEqual([
    "https://api.github.com",
    "https://api.a.ghe.com",
    "https://git.example/api/v3",
  ]);
});

test("a token is offered only to the host that it is for", async () => {
  // Like the real one, this gh gives a variable's token for any host.
  const gh = pathWith(
    "gh",
    '[ "$GH_TOKEN" ] && echo "$GH_TOKEN" && exit; case $4 in github.com|own.*) echo "gh-$4";; *) exit 1;; esac',
  );
  const token = (host: string, env: object, config: ForgeConfig = {}, kind = "github") =>
    findToken({ ...find(`git@${host}:a/b`, config, env), kind } as Address, { ...gh, ...env }).then(
      (found) => found.token,
      (error) => error.problem,
    );
  const env = { GH_TOKEN: "public", GITHUB_TOKEN: "second" };
  expect(await token("github.com", env)).toBe("public");
  expect(await token("github.com", { GH_TOKEN: "", GITHUB_TOKEN: "second\n" })).toBe("second");
  expect(await token("github.com", { GH_ENTERPRISE_TOKEN: "inner" })).toBe("gh-github.com");
  expect(await token("github.com", { GH_TOKEN: "two\nlines" })).toBe("no-token");
  expect(await token("own.example", env, { kind: "github" })).toBe("gh-own.example");
  expect(await token("x.example", { ...env, GH_ENTERPRISE_TOKEN: "inner" })).toBe("no-token");
  expect(await token("x.example", { ...env, GH_HOST: "x.example" })).toBe("public");
  expect(await token("x.example", env, {}, "gitea")).toBe("no-token");
  const lab = { GITLAB_TOKEN: "lab", GITLAB_HOST: "x.example" };
  expect(await token("x.example", lab, {}, "gitlab")).toBe("lab");
  expect(await token("gitlab.com", lab, {}, "gitlab")).toBe("no-token");
});
