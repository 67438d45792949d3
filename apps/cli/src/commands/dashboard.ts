import { PawlError } from "@pawl/host";
import { withHost, type GlobalOptions } from "../context.ts";
import { signInLink } from "../dashboard.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export interface DashboardFlags {
  readOnly?: boolean;
  project?: string;
  url?: string;
}

export async function dashboard(
  { url, ...rights }: DashboardFlags,
  { json }: GlobalOptions,
): Promise<void> {
  const made = await withHost(async (host) => {
    const listening = host.serverUrl();
    if (listening !== null) return signInLink(host, url ?? listening, rights);
    throw new PawlError(
      "environment",
      `No server is running on ${host.home}, so there is no dashboard to sign in to.`,
      "Start `pawl serve`, or watch one run with `pawl run --ui`.",
    );
  });
  if (json) return printJson(made);
  print([[made.link]]);
  tell([["This link works once, within ten minutes."]]);
}
