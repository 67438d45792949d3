import type { Environment } from "@pawl/process";
import { askProgram } from "./ask-program.ts";
import { hostedService } from "./hosts.ts";
import type { RemoteUrl } from "./remote-url.ts";

/** People with two accounts give a host a second name in their ssh configuration. */
export async function withRealHost(url: RemoteUrl, env: Environment): Promise<RemoteUrl> {
  if (!url.ssh || hostedService(url.hostname) !== null) return url;
  const settings = await askProgram("ssh", ["-G", "--", url.hostname], env);
  const hostname = /^hostname ([\w.-]+)$/m.exec(settings)?.[1]?.toLowerCase();
  // A real name may stand for a gateway or a bare address, where no pages are.
  if (hostname === undefined || (url.hostname.includes(".") && hostedService(hostname) === null))
    return url;
  return { ...url, hostname, origin: `https://${hostname}` };
}
