import { basename } from "node:path";
import type { CommandCall, CommandFacts, RedPart } from "@pawl/engine/ports";
import { cleanText, shell, supervise } from "@pawl/process";
import { narrowsItself, stopsWhenRed } from "./command/narrowing.ts";
import { readPrograms, scriptsOf } from "./command/scripts.ts";
import { openWorktree } from "./command/worktree.ts";
import { keepArtifacts } from "./diagnostics/artifacts.ts";
import { fileFinder, withFoundFiles } from "./diagnostics/find-file.ts";
import { locate } from "./diagnostics/locate.ts";
import { LastErrorLine, missingBrowser } from "./diagnostics/missing.ts";
import { OutputReader } from "./diagnostics/output-reader.ts";
import { MAX_DIAGNOSTICS } from "./diagnostics/parser.ts";
import { causesOf, diagnosticsOf, withoutHarmlessWarnings } from "./diagnostics/rank.ts";
import { rerunOf } from "./diagnostics/rerun.ts";
import { addCounts } from "./diagnostics/test-count.ts";
import { withoutSilentFiles } from "./diagnostics/unfinished.ts";
import { describe } from "./excerpt/describe.ts";
import { Excerpt } from "./excerpt/excerpt.ts";
import { FailureLines } from "./excerpt/failure-lines.ts";
import { withReport } from "./reports/collect.ts";
import { plantHooks, withHookReports } from "./reports/hooks.ts";
import { requestReport } from "./reports/request.ts";

const MAX_LINE = 2000;
/** A changed line of a diff, perhaps behind a prefix. Its trailing spaces are kept, since they may be what differs. */
const CHANGED_LINE = /^(?:\S+(?: \S+)?: )?(?:E )? *[-+] /;

export async function run(command: string, call: CommandCall): Promise<CommandFacts> {
  const { cwd, env, supervision } = call;
  const clean = (text: string): string => cleanText(text, supervision.secrets ?? []);
  const worktree = await openWorktree(cwd);
  const scripts = await scriptsOf(command, worktree);
  const programs = await readPrograms(scripts, worktree);
  const isNarrowed = narrowsItself(scripts, programs);
  const hooks = await plantHooks(
    [...scripts.map(({ text }) => text), ...programs].join("\n"),
    call,
  );
  const request = await requestReport(command, call, worktree);
  const output = new OutputReader(scripts.map(({ text }) => text).join("\n"));
  const excerpt = new Excerpt();
  const lines = call.everyFailure ? new FailureLines() : null;
  const lastError = new LastErrorLine();

  let lastLine = "";

  const since = Date.now();
  const { ending, durationMs } = await supervise({
    command: shell(request?.command ?? command),
    cwd,
    env: { ...(request?.env ?? env), ...hooks?.variables },
    supervision,
    onLine(raw, stream) {
      const whole = clean(lastRedraw(raw)).slice(0, MAX_LINE);
      const line = whole.trimEnd();
      output.add(CHANGED_LINE.test(whole) ? whole : line, stream);
      if (stream === "stdout" && line !== "") lastLine = line;
      // The report's name is new each time, and would make a repeated failure look different.
      if (request !== null && line.includes(basename(request.file))) return;
      if (hooks !== null && line.includes(hooks.folder)) return;
      excerpt.add(worktree.shorten(line), stream);
      lines?.add(worktree.shorten(line));
      if (stream === "stderr") lastError.add(line);
    },
  });
  if (ending.kind === "not-started") excerpt.add(clean(ending.reason), "stderr");

  const logged = await Promise.all(output.finish().map((one) => locate(one, worktree)));
  const asked = request === null ? logged : await withReport(logged, request, worktree, clean);
  const reported = hooks === null ? asked : await withHookReports(asked, hooks, worktree, clean);
  const find = fileFinder(cwd);
  const readings = await Promise.all(
    reported.map(async (one) => withFoundFiles(await withoutSilentFiles(one, worktree), find)),
  );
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
    rerun: rerunOf(failing, scripts),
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
