import { findProject, openProject, stopUnowned, withUnownedRun, type RunRow } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { fetchBase, resolveBase, servedBase } from "@pawl/git";
import { loadConfig, parseConfig } from "../config/index.ts";
import type { Parts } from "../parts.ts";
import { propose } from "../planning/plan.ts";
import { noSuchProject } from "../projects.ts";
import { settleProposal, type ProposalRow } from "../store/proposals.ts";
import { writeRunPlan } from "./plan-source.ts";

/** Gives a queued run its tasks, or stops it with the reason. What it was steered with answers the planner's questions. */
export async function planRun(
  parts: Parts,
  row: RunRow,
  spec: string,
  signal: AbortSignal,
): Promise<void> {
  const { home } = parts;
  const repository = await openProject(parts, row.checkout);
  const text = [spec, ...row.snapshot.context.steering].join("\n\n");
  const flags = parseConfig(row.flags, `run ${row.id}`);
  const options = { flags, commit: row.baseCommit, runId: row.id, signal };
  const asked = await propose(parts, repository, { text, files: [] }, options);

  if (asked.kind === "answered") {
    writeRunPlan(home, row.id, asked.result.text);
    withUnownedRun(parts, row.id, (record) =>
      record.update({ handover: { ...record.row.handover, spec: undefined } }),
    );
  } else if (asked.kind !== "interrupted") {
    stopUnowned(parts, row.id, {
      reason: "planning",
      message:
        asked.kind === "failed"
          ? asked.problem
          : ["The spec leaves questions open:", ...asked.questions].join("\n"),
      cure: "Steer the run with what is missing, and resume it.",
    });
  }
}

export async function answerProposal(
  parts: Parts,
  proposal: ProposalRow,
  signal: AbortSignal,
): Promise<void> {
  const answer = await tasksFor(parts, proposal, signal).catch((error: unknown) => {
    const cure = error instanceof PawlError ? ` ${error.cure}` : "";
    return { state: "failed", answer: `${(error as Error).message}${cure}` } as const;
  });
  if (answer) settleProposal(parts.store, proposal.id, answer);
}

async function tasksFor(
  parts: Parts,
  { project: name, spec, base: chosen }: ProposalRow,
  signal: AbortSignal,
): Promise<Pick<ProposalRow, "state" | "answer"> | null> {
  const project = findProject(parts.store, name);
  if (!project) throw noSuchProject(name);
  const repository = await openProject(parts, project.checkout);
  const { git, root } = repository;
  const base = await servedBase(git, chosen ?? (await loadConfig(root, parts.env)).base);
  await fetchBase(git, base);
  const commit = base === undefined ? undefined : await resolveBase(git, base);

  const asked = await propose(parts, repository, { text: spec, files: [] }, { commit, signal });
  switch (asked.kind) {
    case "answered":
      return { state: "ready", answer: asked.result.text };
    case "questions":
      return {
        state: "questions",
        answer: asked.questions.map((question) => question.replaceAll("\n", " ")).join("\n"),
      };
    case "failed":
      return { state: "failed", answer: asked.problem };
    case "interrupted":
      return null;
  }
}
