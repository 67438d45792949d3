import type { Folder } from "./folder.ts";
import { hasTests } from "./has-tests.ts";
import { PYTHON } from "./languages.ts";
import { pythonEnvironment } from "./python-environment.ts";
import { asItIs, runsTests, type Check, type Explained, type Toolchain } from "./steps.ts";
import { readToml, type Toml } from "./toml.ts";

type PythonTests = { runner: "pytest" } | { runner: "unittest"; options: string };

/** Only a few test files are read, since each read may start a git process. */
const mostRead = 10;

export async function detectPython(root: Folder): Promise<Toolchain> {
  const pyproject = readToml(await root.read("pyproject.toml"));
  const ini = `${await root.read("setup.cfg")}\n${await root.read("tox.ini")}`;
  const { declared, prefix, setup } = await pythonEnvironment(root, pyproject);
  const uses = (tool: string, ...files: string[]): boolean =>
    declared.has(tool) || Boolean(pyproject("tool", tool)) || root.has(...files);

  const checks: Check[] = [];
  const fix: string[] = [];
  if (uses("ruff", "ruff.toml", ".ruff.toml")) {
    // `--no-fix` is needed because ruff's configuration can turn fixing on.
    checks.push({ step: "lint", name: "ruff", run: `${prefix}ruff check --no-fix .` });
    if (await formatsWithRuff(root, pyproject)) {
      checks.push({ step: "format", name: "ruff-format", run: `${prefix}ruff format --check .` });
      // ruff treats any file that it is given as Python, and needs `--force-exclude` to skip excluded ones.
      const format = `${prefix}ruff format --force-exclude -- "$file"`;
      fix.push(`for file in "$@"; do case "$file" in *.py|*.pyi|*.ipynb) ${format};; esac; done`);
    }
  }
  if (uses("mypy", "mypy.ini", ".mypy.ini") || /^\[mypy\]/m.test(ini)) {
    const target = (await namesMypyTargets(root, pyproject, ini)) ? "" : " .";
    checks.push({ step: "types", name: "mypy", run: `${prefix}mypy${target}` });
  }
  const pytestFiles = ["pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml", "conftest.py"];
  const isConfigured = uses("pytest", ...pytestFiles) || /^\[(?:tool:)?pytest\]/m.test(ini);
  const found = isConfigured ? null : await findTests(root);
  if (found?.runner === "unittest") {
    const run = `${prefix}python3 -m unittest discover ${found.options}`;
    checks.push({ step: "test", name: "unittest", run });
  } else if (isConfigured || found) {
    // With `python3 -m`, pytest imports from this folder first, and not from an installed checkout.
    checks.push({ step: "test", name: "pytest", run: `${prefix || "python3 -m "}pytest` });
  } else if (root.has("manage.py") && (await hasTests(root, PYTHON))) {
    checks.push({ step: "test", name: "django-test", run: `${prefix}python3 manage.py test` });
  }
  const testPaths = [pyproject("tool", "pytest", "ini_options", "testpaths") ?? []]
    .flat()
    .map(String);
  return {
    name: "Python",
    language: PYTHON,
    checks,
    setup,
    fix,
    // pytest collects from every folder below, unless it is told which.
    owns: (path, below) =>
      runsTests({ checks }) &&
      !below.has("uv.lock", "poetry.lock") &&
      (testPaths.length === 0 || testPaths.some((one) => one.split("/")[0] === path.split("/")[0])),
    explain: (command) => explain(command, prefix, uses),
  };
}

const TOOL_CALL =
  /^(?:(?:uv|poetry) run (?:--(?:frozen|locked|no-sync) )*)?(?:python3? -m )?(pytest|ruff|mypy|black|flake8|pyright)( .*)?$/;

/** CI may install a tool for itself, so only one that the project asks for is sure to be there. */
function explain(
  command: string,
  prefix: string,
  uses: (tool: string) => boolean,
): Explained | null {
  const [, tool, args = ""] = TOOL_CALL.exec(command) ?? [];
  if (tool === "pytest") return asItIs(`${prefix || "python3 -m "}pytest${args}`);
  if (tool === undefined || !uses(tool) || (prefix === "" && !/ruff|mypy/.test(tool))) return null;
  return asItIs(prefix + tool + args.replace(/^ check(?! --no-fix)/, " check --no-fix"));
}

/** Many projects lint with ruff and format with something else, or with nothing. */
async function formatsWithRuff(root: Folder, pyproject: Toml): Promise<boolean> {
  if (pyproject("tool", "ruff", "format")) return true;
  const own = readToml((await root.read(".ruff.toml")) || (await root.read("ruff.toml")));
  if (own("format")) return true;
  return /^[ -]*id: *ruff-format\b/m.test(await root.read(".pre-commit-config.yaml"));
}

async function namesMypyTargets(root: Folder, pyproject: Toml, ini: string): Promise<boolean> {
  const keys = ["files", "packages", "modules"];
  if (keys.some((key) => pyproject("tool", "mypy", key))) return true;
  const text = (await root.read("mypy.ini")) || (await root.read(".mypy.ini")) || ini;
  const section = /^\[mypy\][^]*?(?=^\[|$(?![^]))/m.exec(text)?.[0] ?? "";
  return new RegExp(`^(?:${keys.join("|")}) *[=:]`, "m").test(section);
}

/** Finds out from the tests whether they are for pytest or unittest, since neither needs configuration. */
async function findTests(root: Folder): Promise<PythonTests | null> {
  // Django's tests need its own runner.
  if (!root.names.some((one) => PYTHON.manifest.test(one)) || root.has("manage.py")) return null;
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
