import { isBusy, progressOf, type RunStatus } from "@pawl/host";
import { oneLine } from "@pawl/process/text";
import type { Activities } from "./activity.ts";
import { countdown, duration, spend } from "./amount.ts";
import { bold, cyan, dim, green, LINE_LIMIT, type Line } from "./line.ts";
import { checkedName, shortProgress } from "./tally.ts";

export const FRAME_MS = 120;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

/** The live view. It fits `size.rows`; the caller cuts each line to `size.columns`. */
export function frameLines(
  run: RunStatus,
  activities: Activities,
  time: { startedAt: number; now: number },
  size: { columns: number; rows: number },
): Line[] {
  const elapsed = Math.max(0, time.now - time.startedAt);
  const spinner = cyan(`${SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length)} `);

  const work = run.tasks
    .filter((task) => isBusy(task.state))
    .flatMap((task): Line[] => {
      const { attempt = 1, doing = doingIn(task.state), worker } = activities.get(task.id) ?? {};
      const again = dim(attempt > 1 ? ` (attempt ${attempt})` : "");
      return [
        [spinner, bold(task.id), again, ` ${oneLine(task.title, LINE_LIMIT)}`],
        [dim(`  ${worker ? `${worker}: ` : ""}${doing}`)],
      ];
    });
  const base = activities.get(null);
  if (base)
    work.unshift([spinner, `Checking the ${checkedName(run)}`], [dim(`  ${base.doing ?? ""}`)]);
  if (run.waiting) work.push([spinner, countdown(run.waiting, time.now)]);

  const inFlight = [...activities.values()].flatMap(({ usage }) => usage ?? []);
  const facts = [duration(elapsed), ...spend([run.usage, ...inFlight])];
  if (run.asked !== null) facts.push(run.asked === "pause" ? "pausing" : "cancelling");
  return [...work.slice(0, Math.max(0, size.rows - 1)), progressBar(run, facts, size.columns)];
}

function doingIn(state: string): string {
  return state === "failed-note" ? "writing a note on the failure" : state;
}

/** The bar gives way to the figures on a narrow terminal. */
function progressBar(run: RunStatus, facts: string[], columns: number): Line {
  const { done, total } = progressOf(run.tasks);
  const text = [shortProgress(run), ...facts].join(" · ");
  const width = Math.min(24, columns - text.length - 1);
  if (width < 5) return [text];
  const filled = Math.floor((width * done) / Math.max(1, total));
  return [green("█".repeat(filled)), dim("░".repeat(width - filled)), ` ${text}`];
}
