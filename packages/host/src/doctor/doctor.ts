import type { Environment } from "@pawl/process";
import { Findings, type Finding } from "./findings.ts";
import { checkGit, checkHome, checkNode } from "./machine.ts";
import { checkProject } from "./project.ts";

export interface Diagnosis {
  /** False if something would stop a run. */
  ok: boolean;
  findings: Finding[];
}

/** Starts no agent, setup or rung. It needs no open host, since the home may be what is wrong. */
export async function diagnose(options: {
  cwd: string;
  plan?: string;
  home?: string;
  env?: Environment;
}): Promise<Diagnosis> {
  const { cwd, plan, home, env = process.env } = options;
  const findings = new Findings();
  checkNode(findings, process.versions.node);
  const hasGit = await checkGit(findings, cwd, env);
  const parts = await checkHome(findings, home, env);
  try {
    if (hasGit) await checkProject(findings, { cwd, plan, env, parts });
  } finally {
    parts?.store.close();
  }
  return { ok: findings.all.every(({ level }) => level !== "problem"), findings: findings.all };
}
