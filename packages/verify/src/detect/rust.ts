import type { Folder } from "./folder.ts";
import { RUST } from "./languages.ts";
import { asItIs, type Check, type Toolchain } from "./steps.ts";
import { readToml, type Toml } from "./toml.ts";

export async function detectRust(root: Folder): Promise<Toolchain | null> {
  const cargo = readToml(await root.read("Cargo.toml"));
  if (!cargo("package") && !cargo("workspace")) return null;

  const isWholeWorkspace = cargo("workspace") && !cargo("workspace", "default-members");
  const scope = `${isWholeWorkspace ? " --workspace" : ""}${root.has("Cargo.lock") ? " --locked" : ""}`;
  const formats = root.has("rustfmt.toml", ".rustfmt.toml");
  const lints =
    root.has("clippy.toml", ".clippy.toml") ||
    Boolean(cargo("lints", "clippy") ?? cargo("workspace", "lints", "clippy"));

  const checks: Check[] = [{ step: "test", name: "cargo-test", run: `cargo test${scope}` }];
  if (formats) checks.push({ step: "format", name: "cargo-fmt", run: "cargo fmt --all --check" });
  if (lints)
    checks.push({ step: "lint", name: "clippy", run: `cargo clippy --all-targets${scope}` });
  const excluded = [cargo("workspace", "exclude")].flat();
  return {
    name: "Rust",
    language: RUST,
    checks,
    setup: [],
    fix: formats ? [rustfmt(cargo)] : [],
    owns: (path) => Boolean(cargo("workspace")) && !excluded.includes(path),
    explain: (command) =>
      /^cargo (?:test|fmt|clippy)(?: |$)/.test(command) ? asItIs(command) : null,
  };
}

function rustfmt(cargo: Toml): string {
  const edition = cargo("workspace")
    ? cargo("workspace", "package", "edition")
    : (cargo("package", "edition") ?? "2015");
  // The style depends on the edition, and only cargo knows each member's. Given a path instead of
  // stdin, rustfmt would go on to the file's modules, which have not changed.
  const format =
    typeof edition === "string" && /^\d{4}$/.test(edition)
      ? String.raw`text=$({ CDPATH= cd -- "$(dirname -- "$file")" && rustfmt --edition ${edition}; } < "$file") && printf '%s\n' "$text" > "$file"`
      : "cargo fmt --all; break";
  return `for file in "$@"; do case "/$file" in */vendor/*) ;; *.rs) ${format};; esac; done`;
}
