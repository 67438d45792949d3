import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const file = process.env.DATA_FILE;

export const tables = existsSync(file)
  ? JSON.parse(readFileSync(file, "utf8"))
  : { users: [], projects: [], tasks: [], comments: [] };

export const find = (table, id) => tables[table].find((row) => row.id === id);

export function insert(table, fields) {
  const row = { id: randomUUID(), ...fields, createdAt: new Date().toISOString() };
  tables[table].push(row);
  save();
  return row;
}

export function update(row, fields) {
  Object.assign(row, fields);
  save();
  return row;
}

/** Removes the row and all that belongs to it. */
export function remove(table, id) {
  tables[table] = tables[table].filter((row) => row.id !== id);
  tables.tasks = tables.tasks.filter((task) => find("projects", task.projectId));
  tables.comments = tables.comments.filter((comment) => find("tasks", comment.taskId));
  save();
}

function save() {
  writeFileSync(`${file}.new`, JSON.stringify(tables));
  renameSync(`${file}.new`, file);
}
