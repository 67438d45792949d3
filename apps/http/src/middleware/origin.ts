import { isIP } from "node:net";
import { hostname } from "node:os";
import type { MiddlewareHandler } from "hono";
import { Problem } from "../problem.ts";

/**
 * Refuses requests from other web sites. A site can point its own name at this machine, so the Host
 * must be a known name or an IP address. A request across sites carries an `Origin`, which must
 * match.
 */
export function checkOrigin(names: readonly string[]): MiddlewareHandler {
  const allowed = names.map((name) => parse(`http://${name}`)?.hostname);
  const known = new Set([...allowed, "localhost", hostname().toLowerCase()]);

  return async (context, next) => {
    const { host = "", origin } = context.req.header();
    const asked = parse(`http://${host}`);
    if (!asked || !(known.has(asked.hostname) || isIP(asked.hostname.replace(/^\[|\]$/g, "")))) {
      throw new Problem(
        403,
        `This server does not answer to the Host ${JSON.stringify(host)}.`,
        "Start it with --allow-host NAME if that is its name.",
      );
    }
    const from = origin === undefined ? asked : parse(origin);
    // A proxy may have replaced the Host with this server's own address.
    const isProxied =
      from &&
      allowed.includes(from.hostname) &&
      !["localhost", asked.hostname].includes(from.hostname);
    if (from?.host !== asked.host && !isProxied) {
      throw new Problem(
        403,
        `Pages from the Origin ${JSON.stringify(origin)} may not call this server.`,
        "Call it from a server, or from its own pages.",
      );
    }
    await next();
  };
}

function parse(url: string): URL | null {
  return URL.canParse(url) ? new URL(url) : null;
}
