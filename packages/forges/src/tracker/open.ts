import { ForgeError, type Tracker, type TrackerQuery } from "@pawl/engine/ports";
import { connect, type ForgeOptions } from "../open.ts";
import { ForgePlace } from "./forge-place.ts";
import { trackerOn } from "./tracker.ts";

const examples = {
  issues: "a label, as in issues:pawl",
  linear: "a label, as in linear:pawl",
  jira: 'a query, as in "jira:project = SHOP AND labels = pawl"',
};

/** Finds the tracker and its token. Whether it knows the label or the query shows in `issues()`. */
export async function openTracker(query: TrackerQuery, options: ForgeOptions): Promise<Tracker> {
  const [kind, text] = [query.kind, query.text.trim()];
  if (text === "")
    throw new ForgeError("refused", `Nothing follows "${kind}:".`, `Give ${examples[kind]}.`);
  const place = new ForgePlace(await connect(options));
  return trackerOn((await import("../gitea/issues.ts")).issues(place, text));
}
