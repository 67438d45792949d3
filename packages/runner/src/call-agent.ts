import { writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import {
  unknownUsage,
  type Agent,
  type AgentCall,
  type AgentResult,
  type ConsultRequest,
  type Usage,
  type WorkRequest,
} from "@pawl/engine/ports";
import { tryOr } from "@pawl/errors";
import { maskSecrets, oneLine } from "@pawl/process";
import { ActivityFile } from "./activity-file.ts";
import { exposeCaches } from "./caches.ts";
import { supervisionOf, withTemporaryFolder } from "./commands.ts";
import { withPersonalFiles } from "./personal-files.ts";
import { withPromptFiles } from "./prompt-files.ts";
import type { RequestContext } from "./request-context.ts";
import { readState } from "./state-file.ts";

export type AgentCallResult = AgentResult & { lastActions: string[]; durationMs: number };

export async function callAgent(
  context: RequestContext,
  agent: Agent,
  request: WorkRequest | ConsultRequest,
  session?: AgentCall["session"],
): Promise<AgentCallResult> {
  const role = "role" in request ? request.role : "work";
  const working = role === "work";
  const supervision = await supervisionOf(context, working ? "agent" : role);
  // A review's or note's prompt may quote a secret. A work prompt is the user's, and is not masked.
  const masked = (text: string): string => (working ? text : maskSecrets(text, context.secrets));
  const prompt = masked(request.prompt);
  const promptFiles = (request.promptFiles ?? []).map((file) => ({
    ...file,
    text: masked(file.text),
  }));
  const promptFile = path.join(context.folder, working ? "prompt.md" : `${role}-prompt.md`);
  await writeFile(promptFile, prompt);
  await context.isolation.beforeAgent();
  await exposeCaches(context, null);
  const policy = await context.sandbox?.policyFor(agent.traits);

  // The last actions go into the note. For an agent that reports no tools, its last text does.
  const last = { tool: [] as string[], text: [] as string[] };
  const shown = working
    ? new ActivityFile(path.join(context.folder, "activity.txt"), context.secrets)
    : null;
  const env = {
    ...(await context.envFor(agent.traits)),
    PAWL_ROLE: role,
    PAWL_PROMPT_FILE: promptFile,
  };
  const call: Omit<AgentCall, "env"> = {
    prompt,
    cwd: context.dir,
    checkouts: context.checkouts,
    readOnly: !working,
    supervision: {
      ...supervision,
      sandbox: policy && { ...policy, readable: [...policy.readable, promptFile] },
      timeoutMs: request.timeBoxMs,
      idleTimeoutMs: request.idleTimeoutMs,
    },
    allowance: request.allowance,
    session,
    onActivity(activity) {
      if (activity.kind === "usage") keepUsage(usageFile(context.folder, request), activity.usage);
      else {
        const action =
          activity.kind === "tool" ? `${activity.tool} ${activity.detail}` : activity.text;
        shown?.add(action);
        if (last[activity.kind].push(action) > 5) last[activity.kind].shift();
      }
      context.watch.onProgress({ type: "agent.activity", activity });
    },
  };
  const startedAt = performance.now();
  const result = await withTemporaryFolder(context, (temporary) =>
    withPersonalFiles(context.dir, context.personalFiles, () =>
      withPromptFiles(context.dir, promptFiles, () =>
        agent.run({ ...call, env: { ...env, ...temporary } }),
      ),
    ),
  );
  shown?.flush();
  const lastActions = (last.tool.length > 0 ? last.tool : last.text).map((action) =>
    oneLine(action, 120),
  );
  return { ...result, lastActions, durationMs: Math.round(performance.now() - startedAt) };
}

/** What a call had reported using when it was cut off. */
export async function usageSoFar(
  folder: string,
  request: WorkRequest | ConsultRequest,
): Promise<Usage> {
  return (await readState<Usage>(usageFile(folder, request))) ?? unknownUsage;
}

function keepUsage(file: string, usage: Usage): void {
  // It only matters after a crash, and a full disk is reported when the call ends.
  tryOr(undefined, () => writeFileSync(file, JSON.stringify(usage)));
}

function usageFile(folder: string, request: WorkRequest | ConsultRequest): string {
  const call = "role" in request ? `${request.role}-${request.round}` : "work";
  return path.join(folder, `${call}-usage.json`);
}
