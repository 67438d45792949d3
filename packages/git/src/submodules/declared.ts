import { existsSync } from "node:fs";
import path from "node:path";
import type { Git } from "../git.ts";

export interface Declaration {
  name: string;
  /** Where it can be fetched: the user's own choice first. */
  urls: string[];
  /** False if `update = none` or `active = false` asks to leave it empty. */
  wanted: boolean;
}

/** What a folder's `.gitmodules` says, or a commit's, by path, with what the user's configuration overrides. */
export async function readDeclarations(
  git: Git,
  parentUrl: string,
  commit?: string,
): Promise<Map<string, Declaration>> {
  const declarations = new Map<string, Declaration>();
  if (!commit && !existsSync(path.join(git.cwd, ".gitmodules"))) return declarations;
  const file = commit ? `--blob=${commit}:.gitmodules` : "--file=.gitmodules";
  const [shared, own] = await Promise.all([settings(git, file), settings(git)]);
  const base = own.get("remote.origin.url") ?? parentUrl;
  for (const [key, folder] of shared) {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    // As in git, neither the name nor the path may lead out of its folder.
    if (!name || `${name}/${folder}`.split("/").some((part) => /^(\.\.?|\.git|)$/i.test(part))) {
      continue;
    }
    const values = (field: string): string[] =>
      [own, shared].flatMap((source) => source.get(`submodule.${name}.${field}`) ?? []);
    declarations.set(folder, {
      name,
      urls: [...new Set(values("url").map((url) => resolveUrl(base, url)))],
      wanted: values("update")[0] !== "none" && values("active")[0] !== "false",
    });
  }
  return declarations;
}

/** A file that git cannot parse declares nothing. */
async function settings(git: Git, ...source: string[]): Promise<Map<string, string>> {
  const args = ["config", "-z", ...source, "--get-regexp", "^(submodule|remote)\\."];
  const records = await git.records(args, { accept: [1, 128] });
  return new Map(records.map((record) => record.split("\n", 2) as [string, string]));
}

/** `../lib.git` lies beside the parent's own remote, which may be written `host:app.git`. */
function resolveUrl(parentUrl: string, url: string): string {
  const steps = /^(\.\.?\/)+/.exec(url)?.[0];
  if (steps === undefined) return url;
  let base = parentUrl.replace(/\/?$/, "/");
  for (const step of steps.split("/")) if (step === "..") base = base.replace(/[^/:]+\/$/, "");
  return base + url.slice(steps.length);
}
