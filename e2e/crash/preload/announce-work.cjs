// For `node --require`. Says on descriptor 3 when the program opens its database, when it has taken
// the run, and when it lets go of it.
const { writeSync } = require("node:fs");
const { createRequire } = require("node:module");

const { prototype } = createRequire(process.argv[1])("libsql");
const { exec, prepare } = prototype;
const setsOwner = /^update "?runs"? set .*\bowner"? = \?.* where /is;
let stage = "loading";

function reach(next) {
  stage = next;
  writeSync(3, `${next}\n`);
}

prototype.exec = function (sql) {
  if (stage === "loading") reach("preparing");
  const result = exec.call(this, sql);
  // A command that is refused takes the run only in a transaction that is rolled back.
  if (stage === "claiming" && !this.inTransaction)
    reach(/^commit/i.test(sql) ? "working" : "preparing");
  return result;
};

prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql);
  if (!setsOwner.test(sql)) return statement;
  for (const name of ["run", "all"]) {
    const original = statement[name].bind(statement);
    statement[name] = (...values) => {
      if (stage === "working") reach("finished");
      else stage = "claiming";
      return original(...values);
    };
  }
  return statement;
};
