import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { startGitea } from "../../../scripts/gitea.mjs";
import type { Project } from "../../support/project.ts";

let server: Promise<{ url: string; password: string }> | undefined;

/** The suite's server. A file that is run alone starts its own. */
function giteaServer() {
  const shared = process.env.E2E_GITEA;
  return (server ??= shared ? Promise.resolve(JSON.parse(shared)) : startGitea());
}

export type Verdict = "changes" | "approval" | "none";
export type MergeStyle = "merge" | "squash" | "rebase";
export type Line = { file: string; line: number; text: string };

/** With a name of its own, such as `bot-3fa9c1`, so that tests can share the server. */
export async function createUser(role: string) {
  const { url, password } = await giteaServer();
  const login = `${role}-${randomBytes(3).toString("hex")}`;
  const basic = (name: string) => `Basic ${btoa(`${name}:${password}`)}`;
  await call(url, basic("root"), "POST", "admin/users", {
    username: login,
    email: `${login}@example.invalid`,
    password,
    must_change_password: false,
  });
  const newToken = async (scopes: string[]): Promise<string> => {
    const wanted = { name: scopes.join(), scopes };
    return (await call(url, basic(login), "POST", `users/${login}/tokens`, wanted)).sha1;
  };
  const token = await newToken(["all"]);
  const api = (method: string, path: string, body?: object) =>
    call(url, `token ${token}`, method, path, body);
  const remove = () => call(url, basic("root"), "DELETE", `admin/users/${login}`);
  return { url, login, token, newToken, api, remove };
}

export type GiteaUser = Awaited<ReturnType<typeof createUser>>;

/** With a README on `main`, unless it is `empty` for a project to be pushed to. */
export async function createRepository(
  owner: GiteaUser,
  { empty = false, writers = [] as GiteaUser[], organisation = "" } = {},
) {
  const made = await owner.api("POST", organisation ? `orgs/${organisation}/repos` : "user/repos", {
    name: `shop-${randomBytes(3).toString("hex")}`,
    default_branch: "main",
    auto_init: !empty,
  });
  const repository = new GiteaRepository(owner, made.full_name);
  for (const writer of writers) await repository.admit(writer, "write");
  return repository;
}

/** What people do on a forge. Its owner acts, unless someone else is named. */
export class GiteaRepository {
  readonly owner: GiteaUser;
  /** As `owner/name`. */
  readonly name: string;
  readonly cloneUrl: string;

  constructor(owner: GiteaUser, name: string) {
    this.owner = owner;
    this.name = name;
    this.cloneUrl = `${owner.url}/${name}.git`;
  }

  api(method: string, path: string, body?: object, user = this.owner) {
    return user.api(method, `repos/${this.name}/${path}`, body);
  }

  /** Makes this a remote of the project, whose git and Pawl then sign in as the user. */
  connect(project: Project, user: GiteaUser, remote = "origin") {
    project.git("remote", "add", remote, this.cloneUrl);
    project.git("config", "--global", "http.extraHeader", `Authorization: token ${user.token}`);
    project.env.GITEA_TOKEN = user.token;
  }

  async admit(user: GiteaUser, permission: "read" | "write" | "admin") {
    await this.api("PUT", `collaborators/${user.login}`, { permission });
  }

  async fork(user: GiteaUser) {
    return new GiteaRepository(user, (await this.api("POST", "forks", {}, user)).full_name);
  }

  /** A person's commit that adds or replaces files. With `from`, on a new branch. Gives its id. */
  async commit(branch: string, files: Record<string, string>, from?: string): Promise<string> {
    const changes = [];
    for (const [path, text] of Object.entries(files)) {
      const old = await this.api("GET", `contents/${path}?ref=${from ?? branch}`).catch(() => null);
      const content = Buffer.from(text).toString("base64");
      changes.push({ operation: old ? "update" : "create", path, content, sha: old?.sha });
    }
    const where = from ? { branch: from, new_branch: branch } : { branch };
    const message = "A person's commit";
    return (await this.api("POST", "contents", { ...where, message, files: changes })).commit.sha;
  }

  /** As Gitea gives them, in any state, the oldest first. */
  async pulls() {
    const all = [];
    for (let page = 1; all.length === (page - 1) * 50; page++)
      all.push(...(await this.api("GET", `pulls?state=all&limit=50&page=${page}`)));
    return all.sort((one, other) => one.number - other.number);
  }

  /** Gives its number. Gitea passes over the labels of somebody who may not write. */
  async openIssue(title: string, { body = "", labels = [] as string[], user = this.owner } = {}) {
    const ids = [];
    for (const name of labels) ids.push(await this.labelId(name));
    return (await this.api("POST", "issues", { title, body, labels: ids }, user)).number as number;
  }

  /** Makes the label if the repository has none of that name. */
  async labelId(name: string): Promise<number> {
    const all: { id: number; name: string }[] = await this.api("GET", "labels");
    const found = all.find((label) => label.name === name);
    return (found ?? (await this.api("POST", "labels", { name, color: "#ededed" }))).id;
  }

  async label(number: number, name: string, user = this.owner) {
    await this.api("POST", `issues/${number}/labels`, { labels: [await this.labelId(name)] }, user);
  }

  async unlabel(number: number, name: string, user = this.owner) {
    const path = `issues/${number}/labels/${await this.labelId(name)}`;
    await this.api("DELETE", path, undefined, user);
  }

  /** In a second of its own, since Gitea's times are too coarse to tell what came first within one. */
  async editIssue(number: number, text: { title?: string; body?: string }, user = this.owner) {
    await nextSecond();
    await this.api("PATCH", `issues/${number}`, text, user);
    await nextSecond();
  }

  async block(number: number, blocker: number, from: GiteaRepository = this) {
    const [owner, repo] = from.name.split("/");
    await this.api("POST", `issues/${number}/dependencies`, { owner, repo, index: blocker });
  }

  async closeIssue(number: number) {
    await this.api("PATCH", `issues/${number}`, { state: "closed" });
  }

  async comments(number: number): Promise<string[]> {
    const all: { body: string }[] = await this.api("GET", `issues/${number}/comments`);
    return all.map(({ body }) => body);
  }

  async comment(number: number, user: GiteaUser, body: string) {
    await this.api("POST", `issues/${number}/comments`, { body }, user);
  }

  async review(
    number: number,
    user: GiteaUser,
    verdict: Verdict,
    body: string,
    lines: Line[] = [],
  ) {
    const event = { changes: "REQUEST_CHANGES", approval: "APPROVED", none: "COMMENT" }[verdict];
    const comments = lines.map(({ file, line, text }) => ({
      path: file,
      new_position: line,
      body: text,
    }));
    await this.api("POST", `pulls/${number}/reviews`, { event, body, comments }, user);
  }

  async status(
    commit: string,
    context: string,
    state: "pending" | "success" | "failure",
    description = "",
  ) {
    await this.api("POST", `statuses/${commit}`, { context, state, description });
  }

  /** Gitea refuses while it checks for conflicts, in the same words as when it has found one. */
  async merge(number: number, style: MergeStyle, { deleteBranch = false } = {}) {
    const how = { Do: style, delete_branch_after_merge: deleteBranch };
    const merge = () => this.api("POST", `pulls/${number}/merge`, how);
    const merged = (timeout: number) => expect.poll(merge, { timeout, interval: 200 }).toBeNull();
    await merged(15_000).catch(async () => {
      await this.#recheck(number);
      await merged(45_000);
    });
  }

  /** A change of base is checked at once, and not through the queue, in which a check can get lost. */
  async #recheck(number: number) {
    const base = (await this.api("GET", `pulls/${number}`)).base.ref;
    const twin = `recheck-${number}`;
    await this.api("POST", "branches", { new_branch_name: twin, old_ref_name: base });
    for (const name of [twin, base]) await this.api("PATCH", `pulls/${number}`, { base: name });
    await this.api("DELETE", `branches/${twin}`);
  }

  async close(number: number) {
    await this.api("PATCH", `pulls/${number}`, { state: "closed" });
  }

  async reopen(number: number) {
    await this.api("PATCH", `pulls/${number}`, { state: "open" });
  }
}

const nextSecond = () => sleep(1010 - (Date.now() % 1000));

async function call(
  url: string,
  authorization: string,
  method: string,
  path: string,
  body?: object,
) {
  const response = await fetch(`${url}/api/v1/${path}`, {
    method,
    headers: { authorization, "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
  return JSON.parse(text || "null");
}
