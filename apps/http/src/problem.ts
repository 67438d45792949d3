import { STATUS_CODES } from "node:http";
import { PawlError } from "@pawl/host";
import { BranchTaken, Overtaken, Refusal } from "@pawl/host/service";
import { HTTPException } from "hono/http-exception";
import type { z } from "zod";
import type { ProblemDocument } from "./schemas/problem.ts";

/** An answer other than success, with its cause and its cure. */
export class Problem extends Error {
  readonly status: number;
  readonly cure: string;
  readonly headers: Record<string, string>;
  fields: Record<string, string> | undefined;

  constructor(status: number, cause: string, cure: string, headers: Record<string, string> = {}) {
    super(cause);
    this.status = status;
    this.cure = cure;
    this.headers = headers;
  }

  toResponse(): Response {
    const { status, message: detail, cure, headers, fields } = this;
    const document: ProblemDocument = {
      type: "about:blank",
      title: STATUS_CODES[status] ?? "",
      status,
      detail,
      cure,
      fields,
    };
    return new Response(JSON.stringify(document), {
      status,
      headers: { ...headers, "content-type": "application/problem+json" },
    });
  }
}

const refusalStatus = {
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "key-reused": 422,
  "too-many": 429,
};

/** The one place where errors become answers. Null for a fault in Pawl. */
export function problemOf(error: unknown): Problem | null {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException)
    return new Problem(error.status, error.message, "See /openapi.json for what this route takes.");
  if (!(error instanceof PawlError)) return null;
  const status =
    error instanceof Refusal
      ? refusalStatus[error.reason]
      : error instanceof BranchTaken || error instanceof Overtaken
        ? 409
        : 422;
  return new Problem(
    status,
    error.message,
    error.cure,
    status === 429 ? { "retry-after": "30" } : {},
  );
}

/** Answers 409 when a run refuses a command because of its state or that of its checkout. */
export function asConflict(error: unknown): never {
  throw error instanceof PawlError && !(error instanceof Refusal)
    ? new Problem(409, error.message, error.cure)
    : error;
}

export function invalid({ issues }: z.ZodError, where: string): Problem {
  const causes = issues.slice(0, 5).map((issue) => {
    const field = issue.path.join(".") || `the ${where === "json" ? "body" : where}`;
    if (issue.code === "unrecognized_keys")
      return `Unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 100))} in ${field}.`;
    // Zod's own messages are whole sentences, while ours complete "must be …".
    return /^[A-Z]/.test(issue.message)
      ? `${field}: ${issue.message}.`
      : `${field} must be ${issue.message}.`;
  });
  const problem = new Problem(
    400,
    causes.join(" "),
    "See /openapi.json for what this route takes.",
  );
  const named = issues.filter(({ path }) => path.length > 0).slice(0, 50);
  problem.fields = Object.fromEntries(
    named.map(({ path, message }) => [
      path.join("."),
      /^[A-Z]/.test(message) ? `${message}.` : `It must be ${message}.`,
    ]),
  );
  return problem;
}
