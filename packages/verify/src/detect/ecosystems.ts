import picomatch from "picomatch";

/** Files that say what a project depends on. */
const MANIFESTS = [
  "package.json",
  "deno.{json,jsonc}",
  "{pyproject.toml,setup.py,setup.cfg,Pipfile}",
  "requirements*.txt",
  "environment.{yml,yaml}",
  "go.{mod,work}",
  "Cargo.toml",
  "pom.xml",
  "{build,settings}.{gradle,gradle.kts}",
  "build.sbt",
  "{deps.edn,project.clj}",
  "{Gemfile,*.gemspec}",
  "composer.json",
  "*.{csproj,fsproj,vbproj,sln,slnx}",
  "{mix.exs,rebar.config,gleam.toml}",
  "pubspec.yaml",
  "{Package.swift,Podfile}",
  "{*.cabal,stack.yaml,dune-project}",
];

const LOCKFILES = [
  "{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,yarn.lock,bun.lock,bun.lockb,deno.lock}",
  "{uv,poetry,pdm,Pipfile}.lock",
  "go.sum",
  "{Cargo,Gemfile,composer,mix,pubspec,Podfile}.lock",
  "{gradle.lockfile,libs.versions.toml,packages.lock.json,Package.resolved}",
];

const SETTINGS = ["{pnpm-workspace.yaml,.npmrc,.yarnrc,.yarnrc.yml,bunfig.toml}"];

const BUILD_FILES = [
  "{Makefile,makefile,GNUmakefile,Justfile,justfile,Rakefile,Taskfile.yml}",
  "{CMakeLists.txt,meson.build,configure.ac,build.zig,build.xml,flake.nix}",
  "{MODULE.bazel,WORKSPACE,*.xcodeproj}",
];

export const SETUP_INPUTS: readonly string[] = [...MANIFESTS, ...LOCKFILES, ...SETTINGS].map(
  (name) => `**/${name}`,
);

// Hidden folders do not match, since a package.json there belongs to some tool and not to the project.
const isManifest = picomatch(
  [...MANIFESTS, ...BUILD_FILES].flatMap((name) => [`**/${name}`, `**/${name}/*`]),
);

export function hasManifest(paths: readonly string[]): boolean {
  return paths.some((path) => isManifest(path));
}
