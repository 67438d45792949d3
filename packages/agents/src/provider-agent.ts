import {
  unknownUsage,
  type Activity,
  type Agent,
  type AgentCall,
  type AgentEnding,
  type AgentResult,
} from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { findProgram, supervise, type Environment, type OutputStream } from "@pawl/process";
import { BackgroundCommands } from "./background-commands.ts";
import { unfinishedEnding } from "./ending.ts";
import {
  messageTail,
  presentableRefusals,
  printable,
  shortReason,
  type Secrets,
} from "./excerpt.ts";
import { parseJson } from "./parse-json.ts";
import { endingWith } from "./pending-work.ts";
import type { Provider, ProviderOptions, StreamReader } from "./provider.ts";
import { createScratch, readReport, removeScratch, sharing } from "./scratch.ts";
import { StallTimer } from "./stall-timer.ts";

/** How long a program may keep running after its last event. The grace before SIGKILL comes on top. */
const lingerMs = 4000;

export function providerAgent(provider: Provider, options: ProviderOptions): Agent {
  return {
    traits: provider.traits,
    assertInstalled: (env) => assertInstalled(provider, env),
    run: (call) => runWithScratch(provider, options, call),
  };
}

async function assertInstalled(provider: Provider, env: Environment): Promise<void> {
  if ((await findProgram(provider.program, env)) !== null) return;
  throw new PawlError(
    "environment",
    `${provider.title} is not installed: there is no ${provider.program} on PATH.`,
    `Install it with \`${provider.installCommand}\`, or name another program with \`agentCommand\` in pawl.config.json or with \`pawl run --agent-command\`.`,
  );
}

async function runWithScratch(
  provider: Provider,
  options: ProviderOptions,
  call: AgentCall,
): Promise<AgentResult> {
  provider.forget?.(call);
  const files = provider.scratchFiles?.(call, options);
  if (!files) return run(provider, options, call, "");

  let scratch: string;
  try {
    scratch = await createScratch(call.env, files);
  } catch (error) {
    const reason = `${provider.title} needs a temporary folder (${String(error)}). Set TMPDIR to one that can be written.`;
    return { ending: { kind: "missing", reason }, message: "", usage: unknownUsage };
  }
  const supervision = sharing(scratch, call.supervision);
  return run(provider, options, { ...call, supervision }, scratch).finally(() =>
    removeScratch(scratch),
  );
}

async function run(
  provider: Provider,
  options: ProviderOptions,
  call: AgentCall,
  scratch: string,
): Promise<AgentResult> {
  const { secrets = [] } = call.supervision;
  const reader = provider.newReader(call.session?.resume ?? undefined);
  const backgrounded = new BackgroundCommands();
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const stall = new StallTimer(stop);
  let linger: NodeJS.Timeout | undefined;

  function show(activities: Activity[] = []): void {
    for (const activity of activities) {
      backgrounded.read(activity);
      call.onActivity(printable(activity, secrets));
    }
  }

  function onLine(line: string, stream: OutputStream): void {
    show(stream === "stdout" ? readStdout(reader, line) : reader.readStderr?.(line));
    stall.follow(reader.stall ?? null);
    if (reader.isFutile) stop();
    if (reader.ending !== null) {
      linger ??= setTimeout(stop, lingerMs);
    } else {
      // A background task can wake the agent for another turn.
      clearTimeout(linger);
      linger = undefined;
    }
  }

  const result = await supervise({
    command: [
      provider.program,
      ...(provider.checkoutArgs?.(options, call, scratch) ?? []),
      ...provider.args(options, call, scratch),
    ],
    cwd: call.cwd,
    env: {
      ...without(call.env, provider.droppedVariables),
      ...provider.env?.(options, call),
    },
    input: provider.input?.(call.prompt) ?? call.prompt,
    supervision: {
      ...call.supervision,
      signal: AbortSignal.any([call.supervision.signal, stopper.signal]),
    },
    onLine,
    isUnlogged: provider.isUnlogged,
    isBusy: () => reader.isBusy === true,
  }).finally(() => {
    clearTimeout(linger);
    stall.follow(null);
  });

  const status = result.ending.kind === "exited" ? result.ending.code : null;
  const report = provider.reportFile ? await readReport(scratch, provider.reportFile) : "";
  show(reader.readExit?.({ status, report: parseJson(report) }));
  // A sandbox ends what is left in it before Pawl can look.
  const mayHaveLeft = result.leftRunning === true || call.supervision.sandbox !== undefined;
  const ending =
    reader.ending?.kind === "finished" && mayHaveLeft
      ? endingWith(backgrounded.pending, provider.title)
      : (reader.ending ?? stall.ending);

  return {
    // The stream knows better than the exit status: these programs can fail and still exit with 0.
    ending:
      ending === null
        ? unfinishedEnding(provider.title, result, secrets)
        : presentable(ending, secrets),
    message: messageTail(reader.message, secrets),
    usage: reader.usage,
    ...(reader.refusals?.length && { refusals: presentableRefusals(reader.refusals, call) }),
    ...(ending?.kind === "finished" && (await keptSession(provider, reader, call))),
  };
}

async function keptSession(
  provider: Provider,
  { session }: StreamReader,
  call: AgentCall,
): Promise<Pick<AgentResult, "session">> {
  if (!call.session || !session) return {};
  const measured = await provider.measureContext?.(session.id, call.env);
  return { session: { ...session, contextTokens: measured ?? session.contextTokens } };
}

function readStdout(reader: StreamReader, line: string): Activity[] | undefined {
  const event = parseJson(line);
  return event === null && reader.readPlain ? reader.readPlain(line) : reader.read(event);
}

function presentable(ending: AgentEnding, secrets: Secrets): AgentEnding {
  return "reason" in ending ? { ...ending, reason: shortReason(ending.reason, secrets) } : ending;
}

function without(env: Environment, names: readonly string[]): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}
