import { access, constants, mkdir, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/host";
import { html } from "./report/html.ts";
import { markdown } from "./report/markdown.ts";
import { resultsJson, type Report } from "./report/report.ts";

const WRITERS: Record<string, (report: Report) => string> = {
  "report.md": markdown,
  "report.html": html,
  "results.json": (report) => `${JSON.stringify(resultsJson(report), null, 2)}\n`,
};

/** Makes sure that the report can be written, before any agent is paid. */
export async function prepareOut(cwd: string, out: string): Promise<string> {
  const folder = path.resolve(cwd, out);
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
    return await realpath(folder);
  } catch (error) {
    const cause = `Cannot write to ${folder} (${(error as NodeJS.ErrnoException).code}).`;
    throw new PawlError("usage", cause, "Name another folder with --out.");
  }
}

export function reportFiles(folder: string): string[] {
  return Object.keys(WRITERS).map((name) => path.join(folder, name));
}

export async function writeReport(report: Report, folder: string): Promise<string[]> {
  for (const [name, write] of Object.entries(WRITERS))
    await writeFile(path.join(folder, name), write(report));
  return reportFiles(folder);
}
