import { ForgeError } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import type { Version3Models as Jira } from "jira.js";
import { Api } from "../http/api.ts";
import { isProblem } from "../http/failures.ts";
import { remember } from "../http/remember.ts";
import { transportFor } from "../http/transport.ts";
import { addressIn, required } from "../tracker/variables.ts";

const example = "https://acme.atlassian.net";
const freshMs = 5 * 60_000;

/** A Jira Cloud site, and who is who there. */
export class Site {
  readonly api: Api;
  readonly origin: string;
  /** The token's account. */
  readonly me: () => Promise<string>;
  readonly #isAssignable: (query: string) => Promise<boolean>;

  constructor(env: Environment, signal?: AbortSignal) {
    const cure = `Set JIRA_URL to your site, such as ${example}, JIRA_EMAIL to your account's address, and JIRA_API_TOKEN to an API token of that account.`;
    // People paste the address of a board or an issue, and a site is never in a folder.
    const url = addressIn("JIRA_URL", required(env, "JIRA_URL", cure), example);
    const [email, token] = [
      required(env, "JIRA_EMAIL", cure),
      required(env, "JIRA_API_TOKEN", cure),
    ];
    const basic = btoa(`${email}:${token}`);
    this.origin = url.origin;
    this.api = new Api({
      title: `Jira at ${url.host}`,
      url: `${url.origin}/rest/api/3`,
      headers: { authorization: `Basic ${basic}`, accept: "application/json" },
      token: [token, basic],
      tokenSource: "JIRA_EMAIL and JIRA_API_TOKEN",
      rights: "the permissions Browse projects, Assign issues, Add comments and Edit own comments",
      pageSize: {},
      transport: transportFor(env),
      signal,
    });
    this.me = remember(Infinity, () => this.account());
    this.#isAssignable = remember(
      freshMs,
      async (query) =>
        (await this.api.get<Jira.User[]>(`user/assignable/search?${query}`)).length > 0,
    );
  }

  /**
   * A customer may have an ordinary account, and only administrators are told who may edit. So the
   * team is the people who can be assigned the project's issues.
   */
  async isTeam(user: Jira.UserDetails | undefined, issueKey: string): Promise<boolean> {
    if (user?.accountType !== "atlassian" || !user.accountId) return false;
    const project = issueKey.replace(/-\d+$/, "");
    return this.#isAssignable(
      new URLSearchParams({ project, accountId: user.accountId }).toString(),
    );
  }

  /** Every page of one of an issue's lists. `field` names the list in a page. */
  async list<Entry>(path: string, field: "comments" | "values"): Promise<Entry[]> {
    type Page = Partial<Record<typeof field, Entry[]>> & { total?: number };
    const all: Entry[] = [];
    for (;;) {
      const page = await this.api.get<Page>(path, { startAt: all.length, maxResults: 100 });
      const entries = page[field] ?? [];
      all.push(...entries);
      if (entries.length === 0 || all.length >= (page.total ?? Infinity)) return all;
    }
  }

  /** Asks anew whose the token is, and so fails once it is not accepted. */
  async account(): Promise<string> {
    try {
      return (await this.api.get<Jira.User>("myself")).accountId;
    } catch (error) {
      if (!isProblem(error, "missing")) throw error;
      throw new ForgeError(
        "missing",
        `There is no Jira Cloud site at ${this.origin}.`,
        `Set JIRA_URL to one such as ${example}. Jira Data Center is not supported.`,
      );
    }
  }
}
