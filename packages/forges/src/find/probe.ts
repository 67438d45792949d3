import { ForgeError, type ForgeKind } from "@pawl/engine/ports";
import { rateLimited } from "../http/failures.ts";
import { limitedUntil } from "../http/rate-limit.ts";
import type { Answer, Transport } from "../http/transport.ts";
import { under } from "../port/names.ts";
import { unknownForge } from "./address.ts";

const timeoutMs = 10_000;

/** What each kind shows even to someone who is not signed in. */
const signs: [ForgeKind, string, (answer: Answer) => boolean][] = [
  [
    "gitea",
    "api/v1/version",
    ({ text }) => /^\{"version":|Only signed in user is allowed/.test(text),
  ],
  [
    "gitlab",
    "api/v4/version",
    ({ headers, text }) =>
      headers.get("x-gitlab-meta") !== null || text.includes('"message":"401 Unauthorized"'),
  ],
  ["github", "api/v3/meta", ({ headers }) => headers.get("x-github-enterprise-version") !== null],
];

/** Asks a host what it is, with no token, since it is not yet known whose it may have. */
export async function probeKind(url: URL, transport: Transport): Promise<ForgeKind> {
  for (const [kind, path, shows] of signs) {
    const signal = AbortSignal.timeout(timeoutMs);
    const request = { method: "GET", headers: { "user-agent": "pawl" }, signal };
    const asked = new URL(under(url, path));
    const answer = await transport(asked, request, 10_000).catch(() => null);
    const until = answer && limitedUntil(answer, Date.now());
    if (until !== null) throw rateLimited({ title: url.origin }, until);
    if (answer === null || answer.status >= 500) {
      throw new ForgeError(
        "unreachable",
        `Cannot reach ${url.origin} to ask what forge it is.`,
        'Check the network and HTTPS_PROXY. If the forge is elsewhere, set "forge": {"url": "https://HOST"} in pawl.config.json.',
      );
    }
    if (shows(answer)) return kind;
  }
  throw unknownForge(`${url.origin} does not answer as GitHub, Gitea, Forgejo or GitLab does.`);
}
