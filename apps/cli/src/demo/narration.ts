import type { RunStatus } from "@pawl/host";
import { shellQuote } from "@pawl/process/text";
import { bold, cyan, type Line } from "../format/line.ts";

export function demoIntroduction(scripted: boolean): Line[] {
  const title: Line = [bold("Pawl demo"), ": three tasks on a small sample project."];
  if (!scripted) return [title, []];
  return [
    title,
    ["The agent is scripted. The engine, git and the tests are real."],
    ["Watch T2: the agent claims success while a test fails."],
    [],
  ];
}

export function demoTour(run: RunStatus, home: string, program: string): Line[] {
  const project = shellQuote(run.checkout);
  const pawl = `PAWL_HOME=${shellQuote(home)} ${program} -C ${project}`;
  const commands = [
    `git -C ${project} log --stat ${shellQuote(run.branch)}`,
    `${pawl} status`,
    `${pawl} logs T2`,
  ];
  return [
    [],
    [`The repository is in ${run.checkout}. Look at it with:`],
    ...commands.map((command): Line => ["  ", cyan(command)]),
  ];
}
