import type { Issue } from "@pawl/engine/ports";
import type { Choice, History, Listed } from "./source.ts";

export interface Reading {
  issue: Listed;
  history: History;
  /** False for a sub-issue that is there only through its parent. */
  matches: boolean;
}

/** Gives each issue's latest choice by the team, of itself or of an issue above it. */
export function chooser(readings: readonly Reading[]): (reading: Reading) => Choice | null {
  const parents = new Map(readings.flatMap((each) => each.issue.children.map((id) => [id, each])));

  function choiceOf(reading: Reading, below: Reading[]): Choice | null {
    const { labelled, attached } = reading.history;
    const own = reading.matches && labelled?.byTeam ? labelled : null;
    const parent = parents.get(reading.issue.id);
    if (!parent || !attached?.byTeam || below.includes(parent)) return own;
    const above = choiceOf(parent, [...below, reading]);
    if (above === null) return own;
    const at = Math.max(above.at, attached.at);
    return own && own.at >= at ? own : { id: `${above.id}/${attached.id}`, at, byTeam: true };
  }
  return (reading) => choiceOf(reading, []);
}

export function trustOf({ issue, history }: Reading, choice: Choice | null): Issue["trust"] {
  if (choice === null) return "unchosen";
  if (history.isUnvouched) return "unvouched";
  // A tie counts as after. An edit after the list was read means that this text is not the one chosen.
  const isBefore = (at: number): boolean => at < choice.at && at <= issue.updatedAt;
  return history.edits.every(({ at, byTeam }) => byTeam || isBefore(at)) ? "team" : "edited";
}
