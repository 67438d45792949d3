// For `node --import`. Writes to descriptor 3 when the program has loaded and opens its database.
import { writeSync } from "node:fs";
import { createRequire } from "node:module";

const { prototype } = createRequire(process.argv[1])("libsql");
const { exec } = prototype;

prototype.exec = function (sql) {
  prototype.exec = exec;
  writeSync(3, "working\n");
  return exec.call(this, sql);
};
