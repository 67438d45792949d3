import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findSecrets, maskSecrets } from "../src/index.ts";
import { StreamMask } from "../src/secrets/stream-mask.ts";
import { launch } from "./harness.ts";

const key = "first line of the key\nsecond line of the key\n}";
const noise = (length: number) => "q8Zr2LxW7vN4".repeat(9).slice(0, length);
const [begin, end] = ["BEGIN", "END"].map((word) => `-----${word} PRIVATE KEY-----`);
const pem = [begin, noise(64), noise(64), "Ab=", end];
const harmless = `ghp_${"x".repeat(36)} npm_config_verify_deps_before_run_of_all_scripts task-1 ${begin} ok`;
const cases = [
  ["a hunter22 b hunter22", ["hunter22"], "a [masked] b [masked]"],
  ["hunter22-long hunter22-lo", ["hunter22", "hunter22-long"], "[masked] [masked]-lo"],
  ["abcdefghi.", ["abcdef", "defghi"], "[masked]."],
  ["aaaaaaaaaaaaaaa.", ["aaaaaa"], "[masked]."],
  [JSON.stringify({ a: 'pä"ss\\w.rd' }), ['pä"ss\\w.rd'], '{"a":"[masked]"}'],
  [`${key} {second line of the key}`, [key], "[masked] {[masked]}"],
  ["ends with hunt", ["hunter22", ""], "ends with hunt"],
  ["nothing", [], "nothing"],
  [`aws_secret_access_key = ${noise(40)}\n`, [], "aws_secret_access_key = [masked]\n"],
  [`//host/:_authToken=${noise(20)}\n`, [], "//host/:_authToken=[masked]\n"],
  [JSON.stringify(pem.join("\n")), [], `"${begin}[masked]${end}"`],
  [pem.map((line) => `web:test: ${line}\n`).join(""), [], `web:test: ${begin}[masked]${end}\n`],
  [`${pem.slice(0, 2).join("\n")}\ncut short`, [], `${begin}[masked]\ncut short`],
  [harmless, [], harmless],
];

test.each(cases)("masks %j", (text, secrets, expected) => {
  expect(maskSecrets(text, secrets)).toBe(expected);
});

test.each(cases)("masks %j in chunks of any size", (text, secrets, expected) => {
  const bytes = Buffer.from(text);
  for (let size = 1; size <= bytes.length; size++) {
    const mask = new StreamMask(secrets);
    const output = [];
    for (let at = 0; at < bytes.length; at += size) {
      output.push(mask.push(bytes.subarray(at, at + size)));
    }
    expect(Buffer.concat([...output, mask.end()]).toString()).toBe(expected);
  }
});

test("a token is masked after an escape, and wherever a stream is cut", () => {
  const text = `"a\\nghp_${noise(36)}" \x1b[1mnpm_${noise(36)}`;
  expect(maskSecrets(text, [])).toBe('"a\\n[masked]" \x1b[1m[masked]');
  for (let size = 1; size <= text.length; size++) {
    const mask = new StreamMask([]);
    const chunks = text.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
    const output = [...chunks.map((chunk) => mask.push(Buffer.from(chunk))), mask.end()].join("");
    expect(output).toMatch(/^"a\\n(g|gh|ghp)?\[masked]" .\[1m(n|np|npm)?\[masked]$/);
  }
});

test("a stream holds back only what could become a secret, and keeps any bytes", () => {
  const mask = new StreamMask(["hunter22"]);
  expect(mask.push(Buffer.from("\xff\x00 hunt", "latin1"))).toEqual(Buffer.from([255, 0, 32]));
  expect(mask.push(Buffer.from("ing")).toString()).toBe("hunting");
});

test("the log is masked, while lines and tails are raw", async () => {
  const { result, lines, logFile } = launch("printf 'a hun'; sleep 0.1; printf 'ter22\\nhunt'", {
    supervision: { secrets: ["hunter22"] },
  });
  expect((await result).stdoutTail).toBe("a hunter22\nhunt");
  expect(lines[0].line).toBe("a hunter22");
  expect(readFileSync(logFile, "utf8")).toBe("a [masked]\nhunt");
});

test.each(["STRIPE_KEY", "GH_TOKEN", "npm_config__authToken", "PGPASSWORD", "SENTRY_DSN"])(
  "%s is a secret",
  (name) => {
    expect(findSecrets({ [name]: "/x9Tq/41bZ" }, [])).toEqual(["/x9Tq/41bZ"]);
  },
);

test("paths, settings and common values are no secrets", () => {
  const env = {
    PWD: "/srv/project",
    OLDPWD: "/srv/other",
    SSH_AUTH_SOCK: "/srv/agent",
    GIT_CONFIG_KEY_0: "core.hooksPath",
    GOOGLE_APPLICATION_CREDENTIALS: "/srv/key.json",
    TOKEN_FILE: "tokens/current",
    MAX_OUTPUT_TOKENS: "128000",
    API_KEY: "dummy",
    UNSET_KEY: undefined,
  };
  const dotenv = "NODE_ENV=development\nDEBUG=false\nURL=http://localhost:3000/api\n";
  expect(findSecrets(env, [dotenv])).toEqual([]);
});

test("finds passwords in URLs, and every value of a .env file", () => {
  const env = { PROXY: "http://me:p%40ssw0rd@proxy:8080", HOME_PAGE: "http://host:8080/@me" };
  const dotenv = '# A comment\nexport NAME="two\nlines"\nDB=pg://me:hunter22@db/app\n';
  expect(findSecrets(env, [dotenv]).toSorted()).toEqual([
    "hunter22",
    "p%40ssw0rd",
    "p@ssw0rd",
    "pg://me:hunter22@db/app",
    "two\nlines",
  ]);
});
