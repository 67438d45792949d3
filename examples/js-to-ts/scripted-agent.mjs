// Stands in for a coding agent: it swaps each of the task's files for the one in `converted/`.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const converted = fileURLToPath(new URL("converted", import.meta.url));
const typed = (file) => file.replace(/\.js$/, ".ts");

const prompt = readFileSync(0, "utf8");

// Only the task's own section, since notes and recent progress name other files.
const [, task = ""] = /^# Your task\n([^]*?)^##? /m.exec(prompt) ?? [];
const named = task.match(/\bsrc\/[\w/-]+(?=\.[jt]s\b)/g) ?? [];
const files = [...new Set(named)]
  .map((stem) => `${stem}.js`)
  .filter((file) => existsSync(path.join(converted, typed(file))));

/** With --forgetful it makes one mistake in several files until it gets a hint, and another that no hint mends. */
function withMistakes(file, text) {
  if (!process.argv.includes("--forgetful")) return text;
  if (file === "src/cli.js") return `${text}\nexport const version: number = "1.0";\n`;
  const forgets =
    /^src\/(math\/integers|lexer\/characters)/.test(file) && !prompt.includes("# From the user");
  return forgets ? text.replaceAll(/(\w): (number|string)(?=[,)])/g, "$1") : text;
}

for (const file of files) {
  const text = readFileSync(path.join(converted, typed(file)), "utf8");
  writeFileSync(typed(file), withMistakes(file, text));
  rmSync(file, { force: true });
}

if (files.length === 0) {
  console.log("<promise>BLOCKED:The task names no file that this script can convert.</promise>");
} else {
  console.log(`Converted ${files.join(", ")}.`);
  console.log("Learned: imports keep their .js specifiers when a file becomes TypeScript.");
}
