import { expect, test } from "vitest";
import { isApproved } from "../src/claude/approval.ts";
import { keychainOf } from "../src/claude/provider.ts";
import { ClaudeReader } from "../src/claude/reader.ts";
import { writtenFiles } from "../src/claude/writes.ts";
import { captured } from "./harness.ts";

const worktree = "/home/.state/work";
const approves = (tool_name, tool_input) =>
  isApproved({ cwd: worktree, tool_name, tool_input }, worktree);

test.each([
  [`${worktree}/.npmrc`, true],
  [`${worktree}/lefthook.yml`, true],
  [`${worktree}/../other/.npmrc`, false],
  [`${worktree}-2/.npmrc`, false],
  [`${worktree}/.claude/settings.local.json`, false],
  [`${worktree}/.git/config`, false],
])("a write to %s is approved: %s", (file_path, expected) => {
  expect(approves("Write", { file_path })).toBe(expected);
});

test.each([
  ["echo 'registry=https://example.com/' >> .npmrc", true],
  [`echo 'npx commitlint --edit "$1"' > .husky/commit-msg`, true],
  ["printf '#!/bin/sh\\n' > .husky/a; echo '//host/:_authToken=${TOKEN}' >> .npmrc", true],
  ['echo "$(rm -rf ~)" > .npmrc', false],
  ["sh -c 'rm -rf ~' &", false],
  ["for d in ~ /; do rm -rf $d/.cache; done", false],
  ["rm -rf .husky 2>/dev/null", true],
  ["cat > .husky/pre-commit <<'END'\n#!/bin/sh\n/usr/bin/env lint \"$@\"\nEND", true],
  ["cat > .husky/pre-commit <<END\n$(rm -rf ~)\nEND", false],
  ["npm run dev > /tmp/dev.log 2>&1 &", true],
  ["npm start >$TMPDIR/log & echo $! > pid", true],
  ["terraform apply 2>&1 && echo done", false],
  ["rm -rf ~ &", false],
  ["rm -rf /tmp/../home &", false],
  ["rm -rf .husky ~", false],
  ["rm -rf .husky /", false],
  ['rm -rf "$DIR"/.cache', false],
  ["cp .npmrc ../.npmrc", false],
  [`terraform apply ${worktree}/main 2>/dev/null`, false],
])("the command %j is approved: %s", (command, expected) => {
  expect(approves("Bash", { command })).toBe(expected);
});

test.each([
  ["mkdir -p a; echo x > a/b.json && echo y >>'c d'", ["a/b.json", "c d"]],
  ["cat > a <<'END'\nif (b > c) touch d\nEND", ["a"]],
  ["cat > a <<END\nb > c\nEND", ["a"]],
  ["sed -i s/a/b/ x; echo | tee -a y; cp y z 2>&1", ["x", "y", "z"]],
  ["git push origin main 2>&1 | tail", []],
  ["grep '>' a; sed s/a/b/ x; echo > $OUT", []],
  ["cd sub && touch a; cd $X; touch b", ["sub/a"]],
  ["rm -rf a b; git rm c; mv d e; chmod +x f; rm *.js", ["a", "b", "c", "d", "e", "f"]],
  ["if true; then { echo a; } > b; fi", ["b"]],
])("the command %j writes %j", (command, files) => {
  expect(writtenFiles("Bash", { command })).toEqual(files);
});

test("it is busy from the start of a tool's input until the tool's result", () => {
  const reader = new ClaudeReader();
  const busy = captured("server").filter((event) => (reader.read(event), reader.isBusy));
  expect(busy[0].event.content_block).toMatchObject({ type: "tool_use" });
  expect(busy.at(-1).type).not.toBe("user");
  expect(busy.map(({ type }) => type)).not.toContain("result");
});

test("only a sign-in that needs macOS's keychain gets it", () => {
  const env = { HOME: "/Users/u" };
  expect(keychainOf(env, "darwin")).toEqual(["/Users/u/Library/Keychains"]);
  expect(keychainOf({ ...env, ANTHROPIC_API_KEY: "key" }, "darwin")).toEqual([]);
  expect(keychainOf(env, "linux")).toEqual([]);
});

test.each([
  [["written", "refused"], ["a"]],
  [["written", "refused", "failed"], ["a"]],
  [["written", "refused", "written"], undefined],
  [["failed", "refused"], undefined],
])("of a file that is %j, half is written: %j", (fates, halfWritten) => {
  const reader = new ClaudeReader();
  const input = { command: "echo x >> a" };
  reader.read({ type: "system", subtype: "init", cwd: worktree });
  for (const [index, fate] of fates.entries()) {
    const id = String(index);
    const use =
      index === 1
        ? { name: "Bash", input }
        : { name: "Edit", input: { file_path: `${worktree}/a` } };
    reader.read({ type: "assistant", message: { content: [{ type: "tool_use", id, ...use }] } });
    const content = [{ tool_use_id: id, is_error: fate !== "written" }];
    reader.read({ type: "user", message: { content } });
  }
  const permission_denials = [{ tool_name: "Bash", tool_input: input, tool_use_id: "1" }];
  reader.read({ type: "result", is_error: false, permission_denials });
  expect(reader.refusals.map((each) => each.halfWritten)).toEqual([halfWritten]);
});
