import { createRequire } from "node:module";
import { callers, siteOf } from "./call-site.mjs";

const changesNothing = /^\s*(begin|rollback|select|pragma \w+\s*$)/i;

/** Reports each commit, and each write that commits by itself because no transaction is open. */
export function watchDatabase(begin) {
  const { prototype } = createRequire(process.argv[1])("libsql");
  const { exec, prepare } = prototype;

  function watched(database, sql, action) {
    const isDurable = database.inTransaction
      ? /^\s*(commit|end)/i.test(sql)
      : !changesNothing.test(sql);
    if (!isDurable) return action();
    const { end } = begin(siteOf(`SQL ${/\w+/.exec(sql)[0]}`, callers()), {});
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
      statement[name] = (...values) => watched(this, sql, () => original(...values));
    }
    return statement;
  };
}
