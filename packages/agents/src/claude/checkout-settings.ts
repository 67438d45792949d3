import path from "node:path";
import type { AgentCall } from "@pawl/engine/ports";
import { z } from "zod";
import { lenient } from "../fields.ts";
import { inHome } from "../needs.ts";
import { hasOption } from "../user-args.ts";
import { readJson } from "./settings-file.ts";

// Claude Code keeps trust and MCP servers by folder, and takes a worktree for another project. What
// the user has chosen for the checkout is therefore given as options.

const names = z.array(z.string()).catch([]);
const project = z.object({
  hasTrustDialogAccepted: lenient(z.boolean()),
  mcpServers: z.record(z.string(), z.unknown()).catch({}),
  disabledMcpServers: names,
  disabledMcpjsonServers: names,
});
const state = z.object({ projects: z.record(z.string(), lenient(project)) });
const settings = z.object({
  permissions: z.object({ allow: names, additionalDirectories: names }),
});

const serversFile = "mcp.json";

/** The MCP servers that the user has added for the checkout. A file keeps their keys out of `ps`. */
export function checkoutFiles(call: AgentCall): Record<string, string> | null {
  const { mcpServers = {}, disabledMcpServers = [] } = findProject(call) ?? {};
  const servers = Object.entries(mcpServers).filter(([name]) => !disabledMcpServers.includes(name));
  if (call.readOnly || servers.length === 0) return null;
  return { [serversFile]: JSON.stringify({ mcpServers: Object.fromEntries(servers) }) };
}

export function checkoutArgs(args: string[], call: AgentCall, scratch: string): string[] {
  const found = findProject(call);
  if (call.readOnly || found === undefined) return [];
  // The settings are read from the checkout, since that is the version which the user trusts.
  const { allow = [], additionalDirectories = [] } =
    (found.hasTrustDialogAccepted &&
      settings.safeParse(readJson(path.join(found.folder, ".claude/settings.json"))).data
        ?.permissions) ||
    {};
  const disabled = [...found.disabledMcpServers, ...found.disabledMcpjsonServers];
  return [
    ...allow.map((rule) => `--allowedTools=${rule}`),
    ...additionalDirectories.map((folder) => `--add-dir=${folder}`),
    ...disabled.map((name) => `--disallowedTools=mcp__${name.replace(/[^\w-]/g, "_")}`),
    ...(checkoutFiles(call) && !hasOption(args, ["--strict-mcp-config"])
      ? [`--mcp-config=${path.join(scratch, serversFile)}`]
      : []),
  ];
}

function findProject({
  checkouts = [],
  env,
}: AgentCall): (z.infer<typeof project> & { folder: string }) | undefined {
  const file = path.join(env.CLAUDE_CONFIG_DIR || inHome(env), ".claude.json");
  const { projects = {} } = (checkouts.length > 0 && state.safeParse(readJson(file)).data) || {};
  return checkouts.flatMap((folder) =>
    projects[folder] ? { ...projects[folder], folder } : [],
  )[0];
}
