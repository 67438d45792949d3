import { tryOr } from "@pawl/errors";

export interface RemoteUrl {
  hostname: string;
  /** Where the forge's pages are if nothing else is known. An ssh port says nothing of that. */
  origin: string;
  path: string;
  ssh: boolean;
}

const scpLike = /^(?:[^@/]+@)?(\[[^\]/]+\]|[^:/]+):(?!\/\/)(.*)$/;

/** Null for a folder, and for whatever else names no host and repository. Credentials are left behind. */
export function parseRemoteUrl(text: string): RemoteUrl | null {
  const [, host, rest] = scpLike.exec(text) ?? [];
  const spelt = host === undefined || rest?.startsWith(":") ? text : `ssh://${host}/${rest}`;
  const url = URL.canParse(spelt) ? new URL(spelt) : null;
  if (url === null || !/^(https?|git|ssh|git\+ssh|ssh\+git):$/.test(url.protocol)) return null;
  const hostname = url.hostname.toLowerCase();
  const path = tryOr("", () => decodeURIComponent(url.pathname)).replace(/^\/+|(\.git)?\/*$/g, "");
  const origin = url.protocol.startsWith("http") ? url.origin : `https://${hostname}`;
  if (!path.includes("/") || !URL.canParse(origin)) return null;
  return { hostname, origin, path, ssh: url.protocol.includes("ssh") };
}
