import { basename, join, posix } from "node:path";
import type { CommandCall, CommandFacts, RedPart } from "@pawl/engine/ports";
import { cleanText, shell, supervise } from "@pawl/process";
import { narrowsItself, stopsWhenRed } from "./command/narrowing.ts";
import { readPrograms, scriptsOf } from "./command/scripts.ts";
import { openWorktree } from "./command/worktree.ts";
import { keepArtifacts } from "./diagnostics/artifacts.ts";
import { seenFrom } from "./diagnostics/locate.ts";
import { LastErrorLine, missingBrowser } from "./diagnostics/missing.ts";
import { OutputReader } from "./diagnostics/output-reader.ts";
import { MAX_DIAGNOSTICS } from "./diagnostics/parser.ts";
import { causesOf, diagnosticsOf, withoutHarmlessWarnings } from "./diagnostics/rank.ts";
import { rerunOf } from "./diagnostics/rerun.ts";
import { addCounts } from "./diagnostics/test-count.ts";
import { describe } from "./excerpt/describe.ts";
import { Excerpt } from "./excerpt/excerpt.ts";
import { FailureLines } from "./excerpt/failure-lines.ts";
import { afterCd } from "./halves/chain.ts";
import { gatherReadings } from "./reports/gather.ts";
import { plantHooks } from "./reports/hooks.ts";
import { requestReport } from "./reports/request.ts";

const MAX_LINE = 2000;
/** A changed line of a diff, perhaps behind a prefix. Its trailing spaces are kept, since they may be what differs. */
const CHANGED_LINE = /^(?:\S+(?: \S+)?: )?(?:E )? *[-+] /;

export async function run(command: string, call: CommandCall): Promise<CommandFacts> {
  const { cwd, env, supervision } = call;
  // `Date.now` rounds down, and a report from the same millisecond may be an earlier run's.
  const since = Date.now() + 1;
  const clean = (text: string): string => cleanText(text, supervision.secrets ?? []);
  // After a `cd`, scripts are found and paths are printed from that folder.
  const { cd, folder, rest } = afterCd(command);
  const root = await openWorktree(cwd);
  const worktree = folder === "." ? root : await openWorktree(join(cwd, folder));
  const scripts = await scriptsOf(rest, worktree);
  const programs = await readPrograms(scripts, worktree);
  const isNarrowed = narrowsItself(scripts, programs);
  const allText = [...scripts.map(({ text }) => text), ...programs].join("\n");
  const hooks = await plantHooks(allText, call);
  const request = await requestReport(rest, call, worktree);
  const output = new OutputReader(allText);
  const excerpt = new Excerpt();
  const lines = call.everyFailure ? new FailureLines() : null;
  const lastError = new LastErrorLine();
  // These paths are new each time, and would make a repeated failure look different.
  const ownPaths = [request && basename(request.file), hooks?.folder].filter(
    (path) => typeof path === "string",
  );

  let lastLine = "";

  const { ending, durationMs } = await supervise({
    command: shell(request === null ? command : cd + request.command),
    cwd,
    env: { ...(request?.env ?? env), ...hooks?.variables },
    supervision,
    onLine(raw, stream) {
      const whole = clean(lastRedraw(raw)).slice(0, MAX_LINE);
      const line = whole.trimEnd();
      output.add(CHANGED_LINE.test(whole) ? whole : line, stream);
      if (stream === "stdout" && line !== "") lastLine = line;
      if (ownPaths.some((path) => line.includes(path))) return;
      const short = root.shorten(line);
      excerpt.add(short, stream);
      lines?.add(short);
      if (stream === "stderr") lastError.add(line);
    },
  });
  if (ending.kind === "not-started") excerpt.add(clean(ending.reason), "stderr");

  const search = { cwd: join(cwd, folder), scripts: allText, since, worktree, clean };
  const local = await gatherReadings(output.finish(), request, hooks, search);
  const readings = local.map((reading) => seenFrom(root, folder, reading));
  const code = ending.kind === "exited" ? ending.code : null;
  const isWhole = code === 0 || (code !== null && !stopsWhenRed(scripts));
  const count = readings.map(({ tests }) => tests).reduce(addCounts, undefined);
  const facts = {
    ending,
    durationMs,
    lastLine: lastLine.slice(0, 200),
    isNarrowed,
    tests: isWhole && !isNarrowed && !output.isIncomplete ? (count ?? null) : null,
    artifacts: await keepArtifacts(readings, { cwd, destination: call.artifacts, since }),
  };
  const unfinished = code === 0 ? readings.find(({ isUnfinished }) => isUnfinished) : undefined;
  if (code === 0 && unfinished === undefined)
    return { ...facts, excerpt: "", diagnostics: [], causes: [], rerun: null, missing: null };

  const failing = withoutHarmlessWarnings(readings, scripts);
  const causes = diagnosticsOf(failing);
  const lacksProgram = code === 127 && causes.length === 0;
  const said = causes.length > 0 ? describe(causes) : excerpt.finish();
  const red: CommandFacts = {
    ...facts,
    ...(unfinished && { isUnfinished: true }),
    excerpt: unfinished ? `${unfinishedNotice(unfinished.tool.name)}\n${said}`.trim() : said,
    diagnostics: diagnosticsOf(readings),
    causes: causes.length < MAX_DIAGNOSTICS ? causesOf(failing) : [],
    rerun: rerunOf(
      failing,
      scripts.map((one) => ({ ...one, folder: posix.join(folder, one.folder) })),
    ),
    missing: lacksProgram ? await lastError.missingProgram(env) : missingBrowser(causes),
  };
  return lines === null ? red : { ...red, parts: [{ command, red: redPartOf(red, lines) }] };
}

function unfinishedNotice(tool: string): string {
  return `${tool} ended before it had run all its tests. Look for code that exits the process, on import or in a test.`;
}

/** The lines of failure stand in for causes that no parser could read. */
function redPartOf(facts: CommandFacts, lines: FailureLines): RedPart {
  const { ending, excerpt, causes, diagnostics } = facts;
  const isUnread = causes.length === 0 && diagnostics.length < MAX_DIAGNOSTICS;
  const found = isUnread ? lines.finish() : { failures: causes, otherLines: [], counted: null };
  return { ending, excerpt, ...found };
}

/** What a terminal would be left showing of a line that a progress bar drew many times. */
function lastRedraw(line: string): string {
  const text = line.replace(/\r\s*$/, "");
  return text.slice(text.lastIndexOf("\r") + 1);
}
