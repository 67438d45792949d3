import { defaults } from "../config/index.ts";

interface Found {
  ladder: { name: string; run: string; heavy?: boolean }[];
  setup: { run: string; when?: string[] | "always" }[];
  envFiles: string[];
  /** A JSON file of the project. Its indent and line ends are what the formatter there wants. */
  styleSample: string;
}

/** A first configuration. Defaults are only comments, so that the user's own file still counts. */
export function configText({ ladder, setup, envFiles, styleSample }: Found): string {
  const copy = envFiles.length > 0 ? envFiles.slice(0, 5) : [".env.test"];
  const comments = [
    "Every key is optional, and a flag of `pawl run` beats it.",
    "",
    "The agent. For any other program, set agentCommand instead.",
    '"agent": "claude",',
    "",
    "Attempts per invocation (0 is no cap), attempts per task, time per attempt.",
    `"maxIterations": ${defaults.maxIterations},`,
    `"attempts": ${defaults.attempts},`,
    `"timeBox": "${defaults.timeBox}",`,
    "",
    "Ignored files that the checks need. The agent can read them too.",
    `"copy": ${listText(copy)},`,
    "",
    "What makes a clean worktree usable. Without this key it is detected.",
    ...(setup.length > 0 ? [] : ['"setup": [{ "run": "make deps" }],']),
  ];
  const lines = [
    ...comments.map(comment),
    ...listLines("setup", setup, ladder.length > 0 ? "," : ""),
    setup.length > 0 ? "" : comment(""),
    comment("The checks that every commit must pass, cheapest first."),
    ...(ladder.length > 0
      ? [comment("Without this key they are detected."), ...listLines("ladder", ladder, "")]
      : [comment('"ladder": [{ "name": "test", "run": "make test" }],')]),
  ];

  const indent = /^[ \t]+(?=")/m.exec(styleSample)?.[0] ?? "  ";
  const body = lines.map((line) => line && `\t${line}`.replaceAll("\t", indent));
  return ["{", ...body, "}", ""].join(styleSample.includes("\r\n") ? "\r\n" : "\n");
}

/** Prettier leaves an object open that is written open, whatever its line width. */
function listLines(key: string, items: object[], comma: string): string[] {
  if (items.length === 0) return [];
  const objects = items.map((item) => {
    const fields = Object.entries(item).map(
      ([name, value]) =>
        `\t\t"${name}": ${Array.isArray(value) ? listText(value) : JSON.stringify(value)}`,
    );
    return `\t{\n${fields.join(",\n")}\n\t}`;
  });
  return [`"${key}": [`, ...objects.join(",\n").split("\n"), `]${comma}`];
}

function listText(items: unknown[]): string {
  return `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
}

function comment(text: string): string {
  return `// ${text}`.trimEnd();
}
