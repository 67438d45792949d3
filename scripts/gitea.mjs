// A real Gitea on loopback, for the live tests.
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chown, copyFile, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { claimPort } from "./claim-port.mjs";
import { installTool } from "./programs.mjs";

const run = promisify(execFile);

/** Gitea refuses to run as root. */
const account = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

/** It lasts until its input closes, so it cannot outlive this process. It may hang on a TERM. */
const supervised = '"$@" web >web.log 2>&1 </dev/null & read _; kill -9 $!; wait; rm -rf "$HOME"';

const settings = (port) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
; A channel notes an item as waiting only after it has sent it. If a worker is quicker, the note stays
; for good, and that pull request is never checked again. The default is slower, and has no such race.
[queue.pr_patch_checker]
TYPE = level
[queue.pr_auto_merge]
TYPE = level
[webhook]
ALLOWED_HOST_LIST = loopback
[log]
LEVEL = Warn
`;

/** Gives its address, and the password of its administrator, who is called `root`. */
export async function startGitea() {
  const [installed, port] = [await installTool("gitea"), await claimPort()];
  const folder = await mkdtemp(path.join(tmpdir(), "pawl-gitea-"));
  const config = path.join(folder, "app.ini");
  await writeFile(config, settings(port));
  if (account.uid) for (const file of [folder, config]) await chown(file, account.uid, account.gid);
  const env = { HOME: folder, USER: "gitea", PATH: process.env.PATH };
  const options = { ...account, cwd: folder, env };

  // The other account may not be let into the folder that it was installed in.
  const isUsable = await run("test", ["-x", installed], options).catch(() => false);
  const program = isUsable ? installed : path.join(folder, "gitea");
  if (!isUsable) await copyFile(installed, program);

  const [url, password] = [`http://127.0.0.1:${port}`, randomUUID()];
  const place = ["-w", folder, "-c", config];
  const root = ["--username", "root", "--email", "root@example.invalid", "--password", password];
  await run(program, [...place, "migrate"], options);
  await run(
    program,
    [...place, "admin", "user", "create", "--admin", ...root, "--must-change-password=false"],
    options,
  );
  const shell = spawn("sh", ["-c", supervised, "sh", program, ...place], {
    ...options,
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  const stop = async () => {
    shell.stdin.end();
    await once(shell, "exit");
  };

  const deadline = Date.now() + 180_000;
  while (!(await fetch(`${url}/api/healthz`).catch(() => null))?.ok) {
    if (Date.now() > deadline) {
      const said = await readFile(path.join(folder, "web.log"), "utf8");
      await stop();
      throw new Error(`Gitea did not start: ${said.slice(-2000)}`);
    }
    await sleep(100);
  }
  return { url, password, stop };
}
