import type { RunStatus, SliceStatus } from "@pawl/host";
import { oneLine, shortList } from "@pawl/process/text";
import { counted } from "./amount.ts";
import { block, bold, cyan, dim, green, red, table, yellow, type Line } from "./line.ts";

const STYLE_BY_STATE: Record<SliceStatus["state"], typeof dim> = {
  waiting: dim,
  open: cyan,
  revising: cyan,
  blocked: yellow,
  merged: green,
  closed: red,
};

/** A row for each slice, and why any is held up. Of more than `most`, only those that are out or blocked. */
export function sliceLines(slices: readonly SliceStatus[], most: number): Line[] {
  const isActive = ({ state }: SliceStatus): boolean => state !== "waiting" && state !== "merged";
  const shown = slices.length > most ? slices.filter(isActive).slice(-most) : slices;
  const rows = shown.map(({ id, state, group, tasks, url, waitsFor }) => [
    id,
    STYLE_BY_STATE[state](state),
    group === tasks[0] ? "" : oneLine(group, 40),
    tasks.length > 3 ? counted(tasks.length, "task") : shortList(tasks, 3),
    url ?? "",
    waitsFor.length > 0 ? `waits for ${shortList(waitsFor, 3)}` : "",
  ]);
  const counts = Object.keys(STYLE_BY_STATE).flatMap((state) => {
    const { length } = slices.filter((slice) => slice.state === state);
    return length > 0 ? `${length} ${state}` : [];
  });
  const held = shown.filter(({ reason, waitsFor }) => reason !== null && waitsFor.length === 0);
  return [
    [`${counted(slices.length, "slice")}: ${counts.join(", ")}.`],
    ...table(rows).map((row) => ["  ", ...row]),
    ...held.flatMap(({ id, state, reason }) => [
      [yellow("! "), bold(id), ` is ${state}.`],
      ...block(reason ?? "", "  "),
    ]),
  ];
}

/** For a run's status. */
export function shippingLines({ slices, shipProblem }: RunStatus): Line[] {
  const problem = shipProblem && `${shipProblem.message}\n${shipProblem.cure}`;
  return [
    ...(slices.length > 0 ? sliceLines(slices, 12) : []),
    ...(problem ? [[yellow("! "), "Shipping is held up."], ...block(problem, "  ")] : []),
  ];
}
