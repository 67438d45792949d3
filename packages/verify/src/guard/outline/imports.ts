const IMPORTS = new RegExp(
  [
    String.raw`import\b[^;"'()]*?\bfrom\s*["'].*`,
    String.raw`(?:const|let|var)\s[^;=()]*=\s*require\(.*`,
    String.raw`from\s+\S+\s+import\s+(?:\([^)]*\)|.*)`,
    String.raw`[ \t]*(?:pub )?use\s[^;]*;`,
    String.raw`(?:import|require\w*|using|source|\.)[ (].*`,
  ]
    .map((pattern) => `^${pattern}`)
    .join("|"),
  "gm",
);

/** The statements by which a file loads others, in any of the languages. */
export function importsIn(text: string): string[] {
  return text.match(IMPORTS) ?? [];
}

export function withoutImports(text: string): string {
  return text.replace(IMPORTS, "");
}

export function replaceImports(text: string, by: (statement: string) => string): string {
  return text.replace(IMPORTS, by);
}

/** What a statement loads, spelt alike in CommonJS and in a module. */
export function moduleOf(statement: string): string {
  const [, quoted, bare] = /["'](.*?)["']|^\s*(?:from|import|use) ([\w.:]+)/.exec(
    /["']/.test(statement) ? statement.replace(/^[^"']*/, "") : statement,
  ) ?? [statement];
  return (quoted ?? bare ?? statement).replace(/^node:|(?:\/index)?\.[cm]?[jt]sx?$/g, "");
}
