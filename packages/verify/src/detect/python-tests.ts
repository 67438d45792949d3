import type { Folder } from "./folder.ts";

export type PythonTests = { runner: "pytest" } | { runner: "unittest"; options: string };

/** Only a few test files are read, since each read may start a git process. */
const mostRead = 10;

/** Finds out from the tests whether they are for pytest or unittest, since neither needs configuration. */
export async function findTests(root: Folder): Promise<PythonTests | null> {
  // Django's tests need its own runner.
  if (!root.has("pyproject.toml", "setup.py", "setup.cfg") || root.has("manage.py")) return null;
  const name = ["tests", "test"].find((one) => root.has(one));
  if (name === undefined) return null;
  const folder = await root.open(name);
  if (folder.has("conftest.py")) return { runner: "pytest" };

  const files = folder.names.filter((file) => /^test_.*\.py$/.test(file)).slice(0, mostRead);
  const text = (await Promise.all(files.map((file) => folder.read(file)))).join("\n");
  if (/^(?:(?:import|from) pytest\b|(?:async )?def test)/m.test(text)) return { runner: "pytest" };
  if (!/^(?:import|from) unittest\b/m.test(text)) return null;
  return { runner: "unittest", options: `-s ${name}${folder.has("__init__.py") ? " -t ." : ""}` };
}
