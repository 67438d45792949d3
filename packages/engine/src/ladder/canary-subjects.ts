import { entriesAt, filesAt, type Git, type TreeEntry } from "@pawl/git";
import type { Code, Detected, Rung } from "../ports/verifier.ts";
import type { Tools } from "./tools.ts";

/** What one canary is for: a toolchain, or all of a ladder that the user wrote. */
export interface Subject {
  /** For a sentence, as in "the Python code in backend/". */
  title: string;
  folder: string;
  owns: (path: string) => boolean;
  rungs: Rung[];
  /** Those of the rungs that run tests. */
  testRungs: Rung[];
  /** The rungs whose outputs the tests may need, and the tests, in the ladder's order. */
  runnable: Rung[];
}

export interface SubjectCode extends Code {
  entries: ReadonlyMap<string, TreeEntry>;
}

type Toolchain = Detected["toolchains"][number];

/** The tools of a rung that the user wrote are known only by their names. */
const testWords = /test|spec\b|e2e|jest|mocha|\bava\b|\btap\b|phpunit|bats/i;

export async function detectedSubjects(tools: Tools, commit: string): Promise<Subject[]> {
  const [toolchains, ladder] = [await tools.toolchains(commit), await tools.ladder([commit])];
  const among = (commands: string[]): Rung[] => ladder.filter(({ run }) => commands.includes(run));
  return toolchains.map((toolchain) => {
    const { name, folder, commands, testCommands } = toolchain;
    const deeper = toolchains.filter((other) => other.folder.length > folder.length);
    return {
      title: `the ${name} code${folder === "" ? "" : ` in ${folder}/`}`,
      folder,
      owns: (path) => covers(toolchain, path) && !deeper.some((other) => covers(other, path)),
      rungs: among(commands),
      testRungs: among(testCommands),
      runnable: among(commands).filter(({ heavy, run }) => heavy || testCommands.includes(run)),
    };
  });
}

export function configuredSubject(tools: Tools, ladder: readonly Rung[]): Subject {
  const rungs = ladder.filter(({ own }) => !own);
  const named = rungs.filter(({ name, run }) => testWords.test(`${name} ${run}`));
  return {
    title: "the code",
    folder: "",
    owns: (path) => tools.code.isCode(path),
    rungs,
    testRungs: named.length > 0 ? named : rungs,
    runnable: rungs,
  };
}

export async function codeOf(
  { git, tools }: { git: Git; tools: Tools },
  commit: string,
  { owns }: Pick<Subject, "owns">,
): Promise<SubjectCode> {
  // A link or a submodule holds no code of its own.
  const files = [...(await entriesAt(git, commit))].filter(
    ([path, { mode }]) => mode.startsWith("100") && owns(path),
  );
  const entries = new Map(files);
  const { setup } = await tools.workspace(commit);
  const rungs = [
    ...(await tools.ladder([commit])),
    ...setup.map(({ run }) => ({ name: "setup", run })),
  ];
  return { ...(await tools.code.sort([...entries.keys()], rungs, filesAt(git, commit))), entries };
}

/** A project with nothing but scripts or built files may well test those. */
export function breakable({ sources, others }: Code): string[] {
  return sources.length > 0 ? sources : others;
}

/** Null if a rung that did not say may have run some. */
export function countTests(
  { testRungs }: Subject,
  tests: Readonly<Record<string, number | null>>,
): number | null {
  const counts = testRungs.map(({ run }) => tests[run] ?? null);
  const total = counts.reduce((sum: number, count) => sum + (count ?? 0), 0);
  return total === 0 && counts.includes(null) ? null : total;
}

export function rungsText(rungs: readonly Rung[]): string {
  const names = rungs.map(({ name }) => name);
  return `the ${names.join(" and ")} ${names.length === 1 ? "rung" : "rungs"}`;
}

function covers({ folder, extensions }: Toolchain, path: string): boolean {
  const isInside = folder === "" || path.startsWith(`${folder}/`);
  return isInside && extensions.some((extension) => path.endsWith(extension));
}
