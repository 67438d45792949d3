import { ForgeError, type ForgeProblem } from "@pawl/engine/ports";
import { tryOr } from "@pawl/errors";
import { oneLine } from "@pawl/process/text";

/** How messages speak of a service. */
export interface Naming {
  /** Such as "GitHub at github.com". */
  title: string;
  /** Where the token came from, such as "GH_TOKEN". */
  tokenSource: string;
  /** What the token has to be allowed. */
  rights: string;
}

const again = "then run the same command again.";

export function failureOf(
  naming: Naming,
  request: string,
  status: number,
  body: string,
): ForgeError {
  const { title, tokenSource, rights } = naming;
  const said = `${status} ${messageIn(body)}`.trim();
  if (status === 401) {
    return new ForgeError(
      "denied",
      `${title} does not accept the token from ${tokenSource} (${said}).`,
      `It may have expired, or be another server's. Replace it, ${again}`,
    );
  }
  if (status === 403) {
    return new ForgeError(
      "denied",
      `${title} does not let the token from ${tokenSource} ${request} (${said}).`,
      `Use a token with ${rights}, ${again}`,
    );
  }
  if (status === 404 || status === 410) {
    return new ForgeError(
      "missing",
      `${title} found nothing for ${request} (${said}).`,
      `Check that it exists and that the token from ${tokenSource} may see it, ${again}`,
    );
  }
  if (status >= 500) return unreachable(naming, `it answered ${request} with ${said}`);
  return new ForgeError(
    "refused",
    `${title} refused ${request}: ${said}`,
    `Mend what it reports, ${again}`,
  );
}

export function unreachable({ title }: Naming, reason: string): ForgeError {
  return new ForgeError(
    "unreachable",
    `Cannot reach ${title}: ${reason}.`,
    `Check its address, the network, HTTPS_PROXY and NODE_EXTRA_CA_CERTS, or wait until it is back, ${again}`,
  );
}

export function rateLimited({ title }: Pick<Naming, "title">, until: number): ForgeError {
  const time = new Date(Math.ceil(until / 1000) * 1000).toISOString().replace(".000", "");
  return new ForgeError(
    "rate-limited",
    `${title} takes no more requests until ${time}: its rate limit is reached.`,
    `Wait until then, and run the same command again.`,
    until,
  );
}

export function isProblem(error: unknown, ...problems: ForgeProblem[]): error is ForgeError {
  return error instanceof ForgeError && problems.includes(error.problem);
}

/** For `catch`: these problems are an answer, and others stay errors. */
export function when<Value>(problems: ForgeProblem[], value: Value): (error: unknown) => Value {
  return (error) => {
    if (isProblem(error, ...problems)) return value;
    throw error;
  };
}

/** Each service nests its words in its own way. A page of HTML says nothing of use. */
function messageIn(body: string): string {
  const parsed = tryOr(null, () => JSON.parse(body) as Record<string, unknown> | null);
  if (parsed === null) return body.trimStart().startsWith("<") ? "" : oneLine(body, 300);
  const { message, error, error_description, errorMessages, errors } = parsed;
  const parts = [message, error, error_description, errorMessages, errors].flat();
  return oneLine(
    parts
      .filter(Boolean)
      .map(wordsOf)
      .filter((words) => words !== "{}")
      .join("; "),
    500,
  );
}

function wordsOf(part: unknown): string {
  const words = (part as { message?: unknown }).message ?? part;
  return typeof words === "string" ? words : JSON.stringify(words);
}
