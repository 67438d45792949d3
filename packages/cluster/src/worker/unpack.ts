import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Workspace } from "@pawl/engine/ports";
import { isWithin } from "@pawl/process";
import type { Assignment, Call } from "../protocol/call.ts";

export interface JobPaths {
  id: string;
  /** Where the files of `copy` go. */
  copies: string;
  /** The folder above the job's logs. The sandbox lets an agent read the artifacts in it. */
  task: string;
  sandbox: boolean;
}

/** Writes the files that came with a call, and gives the call in this machine's paths. */
export async function unpack(
  { call, copies, evidence }: Assignment,
  paths: JobPaths,
): Promise<Call> {
  await writeAll(paths.copies, copies);
  await writeAll(paths.task, evidence.files);
  const here = (prompt: string): string => prompt.replaceAll(evidence.folder, () => paths.task);
  const request = {
    ...call.request,
    id: paths.id,
    workspace: workspaceHere(call.request.workspace, copies, paths),
  };
  if ("prompt" in request) {
    request.prompt = here(request.prompt);
    request.promptFiles = request.promptFiles?.map((file) => ({ ...file, text: here(file.text) }));
  }
  if ("batch" in request && request.batch?.resume) {
    const { resume } = request.batch;
    request.batch = { resume: { ...resume, prompt: here(resume.prompt) } };
  }
  return { ...call, request } as Call;
}

async function writeAll(folder: string, files: Assignment["copies"]): Promise<void> {
  // Links come last, so that no file is written through one.
  for (const sent of files.toSorted((a, b) => Number("link" in a) - Number("link" in b))) {
    const file = path.join(folder, sent.path);
    await mkdir(path.dirname(file), { recursive: true });
    await rm(file, { recursive: true, force: true });
    if ("link" in sent) await symlink(sent.link, file);
    else await writeFile(file, sent.base64, { encoding: "base64", mode: sent.mode });
  }
}

function workspaceHere(
  workspace: Workspace,
  sent: Assignment["copies"],
  paths: JobPaths,
): Workspace {
  const isSent = (to: string): boolean => sent.some((file) => isWithin(file.path, to));
  return {
    ...workspace,
    copy: workspace.copy
      .filter(({ to }) => isSent(to))
      .map(({ to }) => ({ from: path.join(paths.copies, to), to, checkout: paths.copies })),
    sandbox: workspace.sandbox ?? (paths.sandbox ? { domains: [], read: [], write: [] } : null),
  };
}
