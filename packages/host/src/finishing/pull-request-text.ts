import type { RunStatus, Task, TaskStatus } from "@pawl/engine";
import type { Spend } from "@pawl/engine/ports";
import { oneLine } from "@pawl/process";
import { progressOf } from "../progress.ts";
import { describeProof, doubtfulFirst } from "../proof.ts";

/** GitHub takes 65,536 characters. */
const sectionLimit = 28_000;

export const provenBy = {
  "own-check": "its own check",
  "new-tests": "its new tests",
  none: "nothing",
};

/** What a reviewer needs first comes first: what is not done, and what is flagged. */
export function pullRequestText(
  run: RunStatus,
  tasks: readonly Task[],
  beyondTip: boolean,
  isShipped: (commit: string) => boolean = () => false,
): { title: string; body: string } {
  const landed = run.tasks.filter(({ commit }) => commit !== null && !isShipped(commit));
  const shipped = run.tasks.filter(({ commit }) => commit !== null).length - landed.length;
  const open = run.tasks.filter((task) => task.state !== "committed");
  const checks = new Map(tasks.map(({ id, snapshot }) => [id, snapshot.context.checks]));
  const row = ({ id, title, commit, attempts, evidence }: TaskStatus): string => {
    const passed = checks
      .get(id)
      ?.map(({ rung }) => literal(rung))
      .join(", ");
    return `| ${literal(`${id}: ${title}`)} | ${commit?.slice(0, 7)} | ${passed || "none"} | ${attempts} | ${provenBy[evidence]} |`;
  };
  const attention = [
    ...(beyondTip ? ["- The branch ends in commits that Pawl did not make."] : []),
    ...open.map(({ id, state, title, blocked }) =>
      `- ${state}: ${literal(`${id}: ${title}`)} ${literal(blocked?.message ?? "")}`.trimEnd(),
    ),
    ...doubtfulFirst(landed).flatMap(({ id, flags }) =>
      flags.map(({ kind, message }) => `- ${kind}: ${literal(`${id}: ${message}`)}`),
    ),
  ];
  const { skipped, ticked } = progressOf(run.tasks);
  const opening = [
    `${landed.length} of ${landed.length + open.length} tasks from ${literal(run.plan)}, one commit each.`,
    shipped > 0 && `Merged earlier: ${shipped} more.`,
    skipped > 0 && `Skipped: ${skipped}.`,
    ticked > 0 && `Only ticked in the plan, and not verified: ${ticked} more.`,
    describeProof(landed),
  ];
  const sections = [
    opening.filter(Boolean).join(" "),
    attention.length > 0 && `## To look at\n\n${fitted(attention)}`,
    `## Landed\n\n| Task | Commit | Checks passed | Attempts | Proven by |\n| --- | --- | --- | --- | --- |\n${fitted(doubtfulFirst(landed).map(row))}`,
    `## Spend\n\n${spendText(run.usage)} Attempts: ${run.iterations}. Pawl run ${run.id}.`,
  ];
  const more = landed.length > 1 ? `, and ${landed.length - 1} more` : "";
  return {
    title: `${oneLine(landed[0]?.title ?? run.branch).slice(0, 200)}${more}`,
    body: `${sections.filter(Boolean).join("\n\n")}\n`,
  };
}

function spendText(spend: Spend): string {
  const { inputTokens, cachedTokens, outputTokens, costUsd, costEstimated } = spend;
  const [fresh, cached, output] = [inputTokens, cachedTokens, outputTokens].map(
    (count) => count?.toLocaleString("en") ?? "unknown",
  );
  const cost = costUsd === null ? "unknown" : `$${costUsd.toFixed(2)}`;
  const tokens =
    inputTokens === null ? "unknown" : `${fresh} fresh, ${cached} cached, ${output} output`;
  return `Cost: ${cost}${costEstimated ? " (estimate)" : ""}. Tokens: ${tokens}.`;
}

export function fitted(lines: readonly string[]): string {
  let length = 0;
  const kept = lines.filter((line) => (length += line.length + 1) <= sectionLimit);
  const more = kept.length < lines.length ? `\n\nAnd ${lines.length - kept.length} more.` : "";
  return kept.join("\n") + more;
}

/** As code, where nothing is markup, mentions a person or closes an issue. */
export function literal(text: string): string {
  const line = oneLine(text).slice(0, 400).replaceAll("`", "'").replaceAll("|", "\\|");
  return line && `\`${line}\``;
}
