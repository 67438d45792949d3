const DOES_NOTHING = /^(?:true|:|exit(?: 0)?|echo\b.*|printf\b.*|set .*|node -e ?0?|)$/;
const HIDES_FAILURE =
  /\|\|\s*(?:true|:|echo[^;&\n]*$)|;\s*(?:true|:)\s*$|\bexit(?: 0|\(0?\))|\bset \+e|^\t@?-/gm;
/** Steps that decide whether, where or on what the others run. */
const CHANGES_FLOW = /[;|&#\n]|^(?:exit|exec|cd|export|set|alias|trap|rm|mv|git)\b/;

/** Whether a script can no longer fail as it could. */
export function canNoLongerFail(before: string, after: string): boolean {
  if (hiddenFailures(after) > hiddenFailures(before)) return true;
  return doesNothing(after) && !doesNothing(before);
}

export function onlyGainsSteps(before: string, after: string): boolean {
  const missing = chainOf(before);
  for (const step of chainOf(after)) {
    if (step === missing[0]) missing.shift();
    else if (CHANGES_FLOW.test(step)) return false;
  }
  return missing.length === 0;
}

/** The steps that `&&` joins. */
export function chainOf(script: string): string[] {
  return script
    .split("&&")
    .map((step) => step.trim().replace(/[ \t]+/g, " "))
    .filter((step) => step !== "");
}

function doesNothing(script: string): boolean {
  return script
    .replace(/"[^"]*"|'[^']*'|(?:^|\s)#.*/g, "")
    .split(/[;&|\n]+/)
    .every((command) => DOES_NOTHING.test(command.trim()));
}

function hiddenFailures(script: string): number {
  return script.match(HIDES_FAILURE)?.length ?? 0;
}
