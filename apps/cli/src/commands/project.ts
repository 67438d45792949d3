import path from "node:path";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { bold, table } from "../format/line.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function addProject(
  folder: string,
  name: string | undefined,
  globals: GlobalOptions,
): Promise<void> {
  const { which, json } = contextOf({ ...globals, C: path.resolve(globals.C ?? ".", folder) });
  const project = await withHost((host) => host.projects.add(which.cwd, name));
  if (json) printJson(project);
  else tell([[`${project.path} is registered as `, bold(project.name), "."]]);
}

export async function listProjects(globals: GlobalOptions): Promise<void> {
  const { which, json } = contextOf(globals);
  const projects = await withHost(async (host) => {
    await host.projects.follow(which.cwd);
    return host.projects.list();
  });
  if (json) printJson(projects);
  else if (projects.length === 0)
    tell([["There are no projects yet. `pawl project add PATH` registers one."]]);
  else print(table(projects.map((project) => [bold(project.name), project.path])));
}

export async function removeProject(name: string, { json }: GlobalOptions): Promise<void> {
  await withHost(async (host) => host.projects.remove(name));
  if (json) printJson({ removed: name });
  else tell([[bold(name), " is no longer registered. Runs that are under way go on."]]);
}
