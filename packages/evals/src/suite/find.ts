import { existsSync } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/host";

/** The real path of the suite's folder. A folder of the user's beats a shipped suite of that name. */
export async function findSuite(operand: string, cwd: string, shipped: string): Promise<string> {
  const isSuite = (folder: string): boolean => existsSync(path.join(folder, "suite.json"));
  const entries = await readdir(shipped).catch(() => []);
  const names = entries.filter((name) => isSuite(path.join(shipped, name)));

  const own = path.resolve(cwd, operand.replace(/(^|\/)suite\.json$/, "$1"));
  if (isSuite(own)) return realpath(own);
  if (names.includes(operand)) return realpath(path.join(shipped, operand));
  throw new PawlError(
    "usage",
    `There is no suite.json in ${own}.`,
    `Name a folder that has one${names.length > 0 ? `, or one of: ${names.join(", ")}` : ""}.`,
  );
}
