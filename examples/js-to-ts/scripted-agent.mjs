// Stands in for a coding agent: it swaps each of the task's files for the one in `converted/`.
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const converted = fileURLToPath(new URL("converted", import.meta.url));
const typed = (file) => file.replace(/\.js$/, ".ts");

// Only the task's own section, since notes and recent progress name other files.
const [, task = ""] = /^# Your task\n([^]*?)^##? /m.exec(readFileSync(0, "utf8")) ?? [];
const named = task.match(/\bsrc\/[\w/-]+(?=\.[jt]s\b)/g) ?? [];
const files = [...new Set(named)]
  .map((stem) => `${stem}.js`)
  .filter((file) => existsSync(path.join(converted, typed(file))));

for (const file of files) {
  copyFileSync(path.join(converted, typed(file)), typed(file));
  rmSync(file, { force: true });
}

if (files.length === 0) {
  console.log("<promise>BLOCKED:The task names no file that this script can convert.</promise>");
} else {
  console.log(`Converted ${files.join(", ")}.`);
  console.log("Learned: imports keep their .js specifiers when a file becomes TypeScript.");
}
