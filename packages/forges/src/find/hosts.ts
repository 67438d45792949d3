import type { ForgeKind } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";

const hosted = new Map<string, ForgeKind>([
  ["github.com", "github"],
  ["gitlab.com", "gitlab"],
  ["gitea.com", "gitea"],
  ["codeberg.org", "gitea"],
]);

/** The public service that a host is, or is another door of, such as ssh.github.com. */
export function hostedService(hostname: string): { kind: ForgeKind; origin: string } | null {
  const name = hostname.replace(/^(www|ssh|altssh)\./, "");
  const kind = name.endsWith(".ghe.com") ? "github" : hosted.get(name);
  return kind === undefined ? null : { kind, origin: `https://${name}` };
}

/** The variables by which a forge's own tools and CI name its server. */
const hostVariables = [
  ["github", "GH_HOST"],
  ["github", "GITHUB_SERVER_URL"],
  ["gitlab", "GITLAB_HOST"],
] as const;

export function serversIn(env: Environment): { kind: ForgeKind; url: URL }[] {
  return hostVariables.flatMap(([kind, name]) => {
    const value = env[name] ?? "";
    const address = value.includes("://") ? value : `https://${value}`;
    return URL.canParse(address) ? [{ kind, url: new URL(address) }] : [];
  });
}
