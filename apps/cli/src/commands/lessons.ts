import { mkdirSync } from "node:fs";
import path from "node:path";
import { PawlError } from "@pawl/host";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { block } from "../format/line.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function lessons({ edit }: { edit?: boolean }, globals: GlobalOptions): Promise<void> {
  const { which, json } = contextOf(globals);
  const { file, text } = await withHost((host) => host.lessons(which));
  if (edit) return openEditor(file);
  if (json) return printJson({ file, text });
  print(block(text.trim()));
  tell([
    [
      text.trim() === ""
        ? `There are none yet. What you write in ${file} goes into every prompt.`
        : `They are in ${file}.`,
    ],
  ]);
}

async function openEditor(file: string): Promise<void> {
  mkdirSync(path.dirname(file), { recursive: true });
  // As for git, the variable may hold arguments too.
  const editor = process.env.VISUAL || process.env.EDITOR || "vi";
  const { execaSync } = await import("execa");
  if (
    execaSync("sh", ["-c", `${editor} "$1"`, "sh", file], { stdio: "inherit", reject: false })
      .failed
  )
    throw new PawlError(
      "environment",
      `The editor ${editor} failed.`,
      `Set $EDITOR, or edit ${file} yourself.`,
    );
}
