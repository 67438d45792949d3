import fs from "node:fs";
import path from "node:path";
import Database from "libsql";

/** Stand, in a fixture, for the folder and the machine that it was recorded on. */
export const recorded = { folder: "/recorded-here", host: "recorded-on" };

/** Replaces those two in a Pawl home's database and files. It knows no table, so it suits every format. */
export function relocate(home: string, from: typeof recorded, to: typeof recorded) {
  const pairs = [
    [from.folder, to.folder],
    [`"host":"${from.host}"`, `"host":"${to.host}"`],
  ];
  const database = new Database(path.join(home, "pawl.db"));
  const columns = database
    .prepare(
      "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type = 'TEXT'",
    )
    .raw(true)
    .all() as string[][];
  for (const [table, column] of columns)
    for (const pair of pairs)
      database.prepare(`UPDATE "${table}" SET "${column}" = replace("${column}", ?, ?)`).run(pair);
  database.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();

  for (const name of fs.readdirSync(home, { recursive: true, encoding: "utf8" })) {
    const file = path.join(home, name);
    if (name.startsWith("pawl.db") || !fs.statSync(file).isFile()) continue;
    const text = fs.readFileSync(file, "utf8");
    // Git's objects are not text, and hold no path.
    if (text.includes(from.folder)) fs.writeFileSync(file, text.replaceAll(from.folder, to.folder));
  }
}
