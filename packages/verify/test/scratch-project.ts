import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { newMarker } from "@pawl/process";
import { onTestFinished } from "vitest";
import { runWithHalves } from "../src/halves/run-halves.ts";

/** A folder with these files, in which commands can be run. Those under `bin/` are on PATH. */
export function scratchProject(files = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "pawl-verify-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const cwd = join(home, "project");
  const artifacts = join(home, "kept files");
  mkdirSync(cwd);

  function write(path, content) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content);
    writeFileSync(join(cwd, path), text.replaceAll("<root>", cwd), { mode: 0o755 });
  }
  for (const [path, content] of Object.entries(files)) write(path, content);

  const env = { PATH: `${cwd}/bin:${process.env.PATH}`, HOME: home, CI: "true" };
  const supervision = { logFile: join(home, "log"), signal: new AbortController().signal };
  return {
    home,
    cwd,
    artifacts,
    write,
    run: (command, more = {}, call = {}) =>
      runWithHalves(command, {
        ...call,
        cwd,
        artifacts,
        env,
        supervision: { ...supervision, marker: newMarker(), ...more },
      }),
  };
}

/** A real tool's output, with `<root>` for the folder that it ran in. */
export function captured(name) {
  return readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8");
}
