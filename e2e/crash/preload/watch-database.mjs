import { createRequire } from "node:module";
import { callers, siteOf } from "./call-site.mjs";

const changesNothing = /^\s*(begin|rollback|select|pragma \w+\s*$)/i;

/** Reports each commit, and each write that commits by itself because no transaction is open. */
export function watchDatabase(begin) {
  const { prototype } = createRequire(process.argv[1])("libsql");
  const { exec, prepare } = prototype;

  /** The first event about a task in the open transaction. */
  let subject;

  function watched(database, sql, action, values = []) {
    if (/^insert into "?events\b/i.test(sql)) subject ??= subjectOf(values);
    const isDurable = database.inTransaction
      ? /^\s*(commit|end)/i.test(sql)
      : !changesNothing.test(sql);
    if (!isDurable) return action();
    const { end } = begin(siteOf(`SQL ${/\w+/.exec(sql)[0]}`, callers()), {}, subject);
    subject = undefined;
    try {
      return action();
    } finally {
      end();
    }
  }

  prototype.exec = function (sql) {
    return watched(this, sql, () => exec.call(this, sql));
  };
  prototype.prepare = function (sql) {
    const statement = prepare.call(this, sql);
    for (const name of ["run", "get", "all"]) {
      const original = statement[name].bind(statement);
      statement[name] = (...values) => watched(this, sql, () => original(...values), values);
    }
    return statement;
  };
}

function subjectOf(values) {
  const texts = values.flat().filter((value) => typeof value === "string");
  const type = texts.find((text) => /^[a-z]+\.[a-z-]+$/.test(text));
  const { taskId } = JSON.parse(texts.find((text) => text.startsWith("{")) ?? "{}");
  return type && taskId ? `${type} of ${taskId}` : undefined;
}
