import type { Caller, Service } from "@pawl/host/service";
import type { Context, MiddlewareHandler } from "hono";
import { Problem } from "../problem.ts";
import type { Env } from "../router.ts";

/** `users` who can only read may still ask for what concerns their own token, as `any-user`. */
type Audience = "users" | "any-user" | "workers";

const mostFailures = 10;
const windowMs = 60_000;
const recheckEveryMs = 2000;

/** Lets a request through only with a token that allows it. `closing` is aborted when the server stops. */
export function signIn(
  service: Service,
  closing: AbortSignal,
  audience: Audience,
  failures = new Failures(),
): MiddlewareHandler<Env> {
  return async (context, next) => {
    const token = /^Bearer +(\S.*)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (token === undefined) throw unauthorized("The request has no token.");
    const caller = service.authenticate(token);
    if (caller === null) throw failures.refuse(context, "The token is wrong, or has been revoked.");
    assertMay(caller, audience, context.req.method);

    context.set("service", service);
    context.set("caller", caller);
    context.set("view", service.viewFor(caller));
    context.set("whileAllowed", () =>
      watch(context, closing, () => service.authenticate(token) !== null),
    );
    await next();
  };
}

function assertMay({ access, project }: Caller, audience: Audience, method: string): void {
  if (audience === "workers") {
    if (access === "worker" || (access === "write" && project === null)) return;
    throw new Problem(
      403,
      "This token is not a worker's.",
      "Make one with `pawl token create --worker`.",
    );
  }
  const cure = "Make another with `pawl token create`.";
  if (access === "worker") throw new Problem(403, "This token is only for a worker.", cure);
  if (access === "read" && audience === "users" && !["GET", "HEAD"].includes(method))
    throw new Problem(403, "This token is read-only.", cure);
}

function watch(
  { env: { outgoing } }: Context<Env>,
  closing: AbortSignal,
  isAllowed: () => boolean,
): AbortSignal {
  const controller = new AbortController();
  const end = (): void => {
    clearInterval(timer);
    closing.removeEventListener("abort", end);
    controller.abort();
  };
  const timer = setInterval(() => isAllowed() || end(), recheckEveryMs);
  closing.addEventListener("abort", end);
  outgoing.once("close", end);
  if (closing.aborted || outgoing.closed) end();
  return controller.signal;
}

/** Counts failed sign-ins by address, within the current minute. */
export class Failures {
  readonly #counts = new Map<string, number>();
  #since = 0;

  /** Only wrong secrets are throttled. Behind a proxy all clients share one address with whoever is guessing. */
  refuse({ env }: Context<Env>, cause: string, cure?: string): Problem {
    const count = this.#count(env.incoming.socket.remoteAddress ?? "");
    return count > mostFailures ? tooMany() : unauthorized(cause, cure);
  }

  #count(address: string): number {
    if (Date.now() - this.#since >= windowMs) {
      this.#counts.clear();
      this.#since = Date.now();
    }
    const count = (this.#counts.get(address) ?? 0) + 1;
    this.#counts.set(address, count);
    return count;
  }
}

function unauthorized(
  cause: string,
  cure = "Send `Authorization: Bearer TOKEN`. `pawl token create` makes one.",
): Problem {
  return new Problem(401, cause, cure, { "www-authenticate": "Bearer" });
}

function tooMany(): Problem {
  return new Problem(429, "Too many failed sign-ins from this address.", "Send a valid token.", {
    "retry-after": String(windowMs / 1000),
  });
}
