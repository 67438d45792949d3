import { shellQuote } from "@pawl/process/text";
import type { Package } from "../package-json.ts";

/** The command that runs a script in these members, which come with their dependencies first. */
export type RunInMembers = (script: string, members: Package[], scope: Scope) => string;

interface Scope {
  /** No other member has the script. The command then names no member, and so survives a rename. */
  isEveryone: boolean;
  needsOrder: boolean;
}

/** npm does not sort by dependencies, but it keeps the order in which members are named. */
export const npmRun: RunInMembers = (script, members, { isEveryone, needsOrder }) => {
  const which =
    isEveryone && !needsOrder ? "--workspaces --if-present" : each("--workspace", members, pathOf);
  return `npm run ${shellQuote(script)} ${which}`;
};

export const pnpmRun: RunInMembers = (script, members, { isEveryone }) =>
  `pnpm ${isEveryone ? "--recursive" : each("--filter", members, pathOf)} run ${shellQuote(script)}`;

/** Yarn 1's `workspaces run` cannot skip a member, and fails at one that lacks the script. */
export const yarnClassicRun: RunInMembers = (script, members) =>
  members
    .map((one) => `yarn --cwd ${shellQuote(pathOf(one))} run ${shellQuote(script)}`)
    .join(" && ");

/** Members are always named, since the root would take part otherwise. */
export const yarnBerryRun: RunInMembers = (script, members) => {
  const which = each("--include", members, ({ name, folder }) => name || folder);
  return `yarn workspaces foreach --all --topological-dev ${which} run ${shellQuote(script)}`;
};

export const bunRun: RunInMembers = (script, members) =>
  `bun run ${each("--filter", members, pathOf)} ${shellQuote(script)}`;

function each(flag: string, members: Package[], valueOf: (member: Package) => string): string {
  return members.map((member) => `${flag} ${shellQuote(valueOf(member))}`).join(" ");
}

function pathOf({ folder }: Package): string {
  return `./${folder}`;
}
