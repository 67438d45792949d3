// Pawl words its messages for a terminal. Here they name the page's own controls instead, and what
// only a terminal can do is set apart.

const controls: Record<string, string> = {
  run: "Resume",
  resume: "Resume",
  answer: "Answer",
  retry: "Retry",
  skip: "Skip",
  undo: "Undo",
  revise: "Revise",
  add: "Add a task",
  steer: "Steer",
  sync: "Sync",
  merge: "Merge",
  ship: "Ship now",
};

const limits: Record<string, string> = {
  "--max-cost": "cost cap",
  "--max-tokens": "token cap",
  "--max-duration": "time limit",
};

const forTerminal = /`(?:pawl|git) |(?:^|[\s(])--[a-z]/;
const forPrograms = /\/openapi\.json|\b(?:GET|POST) \/v1\//;

export function inPageWords(text: string): string {
  return withAcceptButton(text)
    .replaceAll(/`pawl (\w+)((?: [^`\s-][^`\s]*)?)`/g, (whole, name: string, argument: string) =>
      Object.hasOwn(controls, name) && !(name === "run" && argument)
        ? `“${controls[name]}”`
        : whole,
    )
    .replaceAll(/\b([Rr])un (?:the same )?“/g, (_, r) => `${r === "R" ? "P" : "p"}ress “`)
    .replaceAll(
      /(a higher )?(--max-(?:cost|tokens|duration))\b/g,
      (_, higher: string | undefined, flag: string) => `${higher ?? "the "}${limits[flag]}`,
    );
}

/** For why a task is blocked. The rest of that may be an agent's own words, which stay as they are. */
export function withAcceptButton(text: string): string {
  return text.replace("retry it with --accept, which", "press “Accept the change”, which");
}

/** What can be done here, and whether the cure has more for someone at a terminal. */
export function splitCure(cure: string): { here: string; hasMore: boolean } {
  const sentences = inPageWords(cure)
    .split(/(?<=\.)\s+/)
    .filter((sentence) => !forPrograms.test(sentence));
  const here = sentences.flatMap((sentence) => {
    const ways = sentence.split(/,(?= or | pass )/);
    const first = ways.findIndex((way) => forTerminal.test(way));
    if (first < 0) return sentence;
    return first === 0 ? [] : `${ways.slice(0, first).join(",")}.`;
  });
  return { here: here.join(" "), hasMore: sentences.some((each) => forTerminal.test(each)) };
}

/** The first of these options that a message calls by its flag, as `maxCost` by `--max-cost`. */
export function optionNamedIn<Option extends string>(
  text: string,
  options: readonly Option[],
): Option | undefined {
  const named = (text.match(/(?<=--)[a-z-]+/g) ?? []).map((flag) =>
    flag.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  );
  return named.find((name): name is Option => options.includes(name as Option));
}
