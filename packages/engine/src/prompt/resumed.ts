import { oneLine } from "@pawl/process";
import template from "./resumed.md?raw";
import { render } from "./sections.ts";

/** The whole prompt is given again, since the program may have summarised the first one away. */
export function writeResumedPrompt(lastTaskId: string, prompt: string): string {
  return render(template, { last: oneLine(lastTaskId, 100), prompt: prompt.trimEnd() });
}
