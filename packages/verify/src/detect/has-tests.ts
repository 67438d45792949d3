import { posix } from "node:path";
import { foldersFrom, type Folder } from "./folder.ts";
import { isOwnCode } from "./folder-names.ts";
import { RUST, type Language } from "./languages.ts";

const LIMITS = { depth: 10, count: 400, enters: isOwnCode };
const MOST_READ = 40;

/** Whether a language's tests are in a folder or below it. */
export async function hasTests(start: Folder, language: Language): Promise<boolean> {
  let read = 0;
  for await (const folder of foldersFrom(start, LIMITS)) {
    if (folder.names.some((name) => language.test.test(posix.join(folder.path, name)))) return true;
    if (language !== RUST) continue;
    // Rust keeps most tests in the files that they test.
    for (const name of folder.names.filter((one) => one.endsWith(".rs")))
      if (read++ < MOST_READ && /#\[(?:\w+::)?test\b/.test(await folder.read(name))) return true;
  }
  return false;
}
