import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Gives the tests a code cache, filled by a whole run so that it holds what most of them need. */
export default function setUpCodeCache() {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "pawl-e2e-code-"));
  const preload = path.join(folder, "preload.cjs");
  fs.copyFileSync(new URL("preload.cjs", import.meta.url), preload);
  process.env.E2E_CODE_CACHE = preload;

  const cli = fileURLToPath(new URL("../../../dist/cli.cjs", import.meta.url));
  const script = `mkdir project && cd project && git init -q
    git config user.name Test && git config user.email user@example.com
    echo '{ "tasks": [{ "id": "T1", "title": "Write a file" }] }' > prd.json
    git add . && git commit -qm Start
    "$@" run --agent-command 'touch "$PAWL_ATTEMPT"' --verify 'test ! -e 1'`;
  // If this fails the tests are slower, and will say what is wrong.
  spawnSync("sh", ["-ec", script, "sh", process.execPath, "--require", preload, cli], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, PAWL_HOME: path.join(folder, "home") },
    stdio: "ignore",
    timeout: 60_000,
  });
  return () => {
    const rejected = fs.readdirSync(folder).filter((name) => name.endsWith(".rejected"));
    fs.rmSync(folder, { recursive: true, force: true });
    // Nothing else would show it but that every test is slower.
    if (rejected.length > 0)
      console.warn(`V8 rejected the code cache of ${rejected.length} chunks.`);
  };
}
