const toolFor: Record<string, string> = {
  "pawl status --all": "list_runs",
  "pawl status": "get_status",
  "pawl failures": "get_failures",
  "pawl resume": "resume_run",
};

/** Cures are written for the command line. Where a tool does the same, it is named in its place. */
export function inToolWords(cure: string): string {
  return cure
    .replace("Start one with `pawl run`", "Start one with start_run")
    .replace(/`(pawl [^`]+)`/g, (whole, command: string) => toolFor[command] ?? whole);
}
