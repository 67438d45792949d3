import { posix } from "node:path";
import type { SetupStep } from "@pawl/engine/ports";
import { shellQuote } from "@pawl/process/text";
import picomatch from "picomatch";
import type { Folder } from "./folder.ts";
import { readToml, tableOf, type Toml } from "./toml.ts";

export interface PythonEnvironment {
  /** The names of the packages that the project asks for. */
  declared: Set<string>;
  /** What goes before a tool's name. It is empty if tools come from PATH. */
  prefix: string;
  setup: SetupStep[];
}

const TOOLS = ["ruff", "mypy", "pytest"];
const REQUIREMENTS = /^(?:\w+[-_])?requirements(?:[-_.]\w+)?\.txt$/;

export async function pythonEnvironment(root: Folder, pyproject: Toml): Promise<PythonEnvironment> {
  const extras = tableOf(pyproject("project", "optional-dependencies"));
  const groups = { ...tableOf(pyproject("dependency-groups")), ...poetryGroups(pyproject) };
  const lists = [
    pyproject("project", "dependencies"),
    pyproject("tool", "uv", "dev-dependencies"),
    pyproject("tool", "poetry", "dependencies"),
    pyproject("tool", "poetry", "dev-dependencies"),
    ...Object.values(extras),
    ...Object.values(groups),
  ];
  for (const name of root.names.filter((one) => REQUIREMENTS.test(one))) {
    lists.push((await root.read(name)).split("\n"));
  }
  const declared = new Set(lists.flatMap(packagesIn));

  if (root.has("uv.lock") || (await isUvMember(root))) {
    const run = `uv sync --locked${options("--extra", extras)}${options("--group", groups)}`;
    const when = ["**/pyproject.toml", "uv.lock", "uv.toml", ".python-version"];
    return { declared, prefix: "uv run --frozen ", setup: [{ run, when }] };
  }
  if (root.has("poetry.lock")) {
    const run = `poetry install --no-interaction${options("--extras", extras)}${options("--with", groups)}`;
    const when = ["**/pyproject.toml", "poetry.lock", "poetry.toml"];
    return { declared, prefix: "poetry run ", setup: [{ run, when }] };
  }
  return { declared, prefix: "", setup: [] };
}

/** A member of a uv workspace has its lockfile at the workspace's root. */
async function isUvMember({ path, above }: Folder): Promise<boolean> {
  const top = above.find((folder) => folder.has("uv.lock"));
  if (top === undefined) return false;
  const members = readToml(await top.read("pyproject.toml"))("tool", "uv", "workspace", "members");
  const globs = Array.isArray(members) ? members.map(String).filter(Boolean) : [];
  return picomatch.isMatch(posix.relative(top.path, path), globs);
}

function poetryGroups(pyproject: Toml): Record<string, unknown> {
  const groups = Object.entries(tableOf(pyproject("tool", "poetry", "group")));
  return Object.fromEntries(groups.map(([name, group]) => [name, tableOf(group).dependencies]));
}

/** Asks for the sets that hold a tool. Asking for all could bring in some that conflict. */
function options(flag: string, sets: Record<string, unknown>): string {
  return Object.entries(sets)
    .filter(([, list]) => packagesIn(list).some((name) => TOOLS.includes(name)))
    .map(([name]) => ` ${flag} ${shellQuote(name)}`)
    .join("");
}

/** Takes a list of requirements, or Poetry's table by name. */
function packagesIn(list: unknown): string[] {
  const entries: unknown[] = Array.isArray(list) ? list : Object.keys(tableOf(list));
  return entries
    .filter((entry) => typeof entry === "string")
    .flatMap((entry) => /^[\w.-]+/.exec(entry.trim().toLowerCase())?.[0] ?? []);
}
