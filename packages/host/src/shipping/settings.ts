import type { ShipSettings } from "@pawl/engine";
import { parseDuration } from "@pawl/plan";
import type { Config } from "../config/index.ts";

/** What can be typed after `pawl ship`. The run keeps it for later passes. */
export type ShipFlags = Partial<Pick<ShipSettings, "by" | "maxFiles" | "maxOpen">>;

/** Whether a run ships while it works, without a `pawl ship`. */
export function shipsByItself({ ship }: Config): boolean {
  return typeof ship === "object" ? ship.auto !== false : ship === true;
}

export function shipSettings({ ship }: Config, flags: ShipFlags): ShipSettings {
  const given = { ...(typeof ship === "object" && ship), ...flags };
  const { by, maxFiles = 30, maxOpen = 5, rounds = 2, labels = [] } = given;
  const { draft = false, autoMerge = false } = given;
  return { by, maxFiles, maxOpen, rounds, draft, labels, autoMerge };
}

/** How long a watch lets pass between two readings of the forge. */
export function shipEveryMs({ ship }: Config): number {
  return (typeof ship === "object" && parseDuration(ship.every ?? "")) || 60_000;
}
