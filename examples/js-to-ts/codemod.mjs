// A codemod: it renames each file to .ts, and types the parameters whose names say what they are.
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const types = {
  name: "string",
  operator: "string",
  program: "string",
  text: "string",
  value: "number",
};

const typed = (parameter) =>
  Object.hasOwn(types, parameter) ? `${parameter}: ${types[parameter]}` : parameter;

for (const file of process.argv.slice(2)) {
  const text = readFileSync(file, "utf8").replaceAll(
    /(?<=function \w+\(|const \w+ = \()[\w, ]+(?=\) (?:\{|=>))/g,
    (list) => list.split(", ").map(typed).join(", "),
  );
  writeFileSync(file.replace(/\.js$/, ".ts"), text);
  rmSync(file);
}
