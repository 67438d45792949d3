import { ForgeError, type ForgeKind, type Tracker, type TrackerQuery } from "@pawl/engine/ports";
import { connect, type ForgeOptions } from "../open.ts";
import { ForgePlace } from "./forge-place.ts";
import type { Source } from "./source.ts";
import { trackerOn } from "./tracker.ts";

const forges: Record<ForgeKind, () => Promise<(place: ForgePlace, label: string) => Source>> = {
  github: async () => (await import("../github/issues.ts")).issues,
  gitea: async () => (await import("../gitea/issues.ts")).issues,
  gitlab: async () => (await import("../gitlab/issues.ts")).issues,
};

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
  return trackerOn(await sourceOf({ kind, text }, options));
}

async function sourceOf({ kind, text }: TrackerQuery, options: ForgeOptions): Promise<Source> {
  if (kind === "linear") {
    const ask = (await import("../linear/connection.ts")).connect(options.env, options.signal);
    return (await import("../linear/issues.ts")).issues(ask, text);
  }
  if (kind === "jira") {
    const { Site } = await import("../jira/site.ts");
    return (await import("../jira/issues.ts")).issues(new Site(options.env, options.signal), text);
  }
  const connection = await connect(options);
  return (await forges[connection.address.kind]())(new ForgePlace(connection), text);
}
