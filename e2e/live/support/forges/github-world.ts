import { createEmulator } from "emulate";
import { onTestFinished } from "vitest";
import { claimPort } from "../../../../scripts/claim-port.mjs";
import { checkRequest } from "./github-contract.ts";
import { forward, serve, type Call } from "./loopback.ts";
import type { World } from "./world.ts";

const logins = ["owner", "bot", "writer", "reader"];
const tokenOf = (login: string) => `made-up-${login}-narwhal`;

/** `emulate` as an Enterprise server, behind a front that checks every request and does what it cannot. */
export async function githubWorld(): Promise<World> {
  const port = await claimPort();
  const baseUrl = `http://127.0.0.1:${port}`;
  const emulator = await createEmulator({
    service: "github",
    port,
    baseUrl,
    seed: {
      tokens: Object.fromEntries(logins.map((login) => [tokenOf(login), { login }])),
      github: {
        users: logins.map((login) => ({ login })),
        repos: [{ owner: "owner", name: "shop", auto_init: true }],
      },
    },
  });
  onTestFinished(() => emulator.close());
  const repository = "owner/shop";

  async function api(method: string, path: string, body?: object, as = "owner", repo = repository) {
    const response = await fetch(`${baseUrl}/repos/${repo}/${path}`, {
      method,
      headers: { authorization: `Bearer ${tokenOf(as)}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return JSON.parse(text || "null");
  }
  for (const login of ["bot", "writer"])
    await api("PUT", `collaborators/${login}`, { permission: "push" });
  await api("PUT", "collaborators/reader", { permission: "pull" });

  const statuses: { id: number; commit: string; context: string; state: string }[] = [];
  const autoMerges = new Set<string>();
  const logs = new Map<number, string>();
  const storage = await serve(({ url, headers }) => {
    if (headers.authorization) throw new Error("The token has followed a redirect.");
    return new Response(`2026-01-01T00:00:00.0000000Z ${logs.get(Number(url.pathname.slice(1)))}`);
  });

  async function front(call: Call) {
    const { pathname } = call.url;
    if (call.headers.authorization !== `Bearer ${tokenOf("bot")}`) {
      const headers = { "x-github-enterprise-version": "3.17.0" };
      return Response.json({ message: "Bad credentials" }, { status: 401, headers });
    }
    checkRequest(call);
    if (pathname === "/graphql") {
      const { query, variables } = JSON.parse(call.body);
      autoMerges[query.includes("enablePullRequestAutoMerge") ? "add" : "delete"](variables.id);
      return Response.json({ data: {} });
    }
    const [, commit] = /commits\/(\w+)\/status$/.exec(pathname) ?? [];
    if (commit) return Response.json({ statuses: statuses.filter((it) => it.commit === commit) });
    const [, job] = /jobs\/(\d+)\/logs$/.exec(pathname) ?? [];
    if (job) return Response.redirect(`${storage}/${job}`, 302);
    if (call.method === "POST" && pathname.endsWith("/pulls")) {
      const { head } = JSON.parse(call.body);
      const label = head.includes(":") ? head : `owner:${head}`;
      const open: { head: { label: string } }[] = await api("GET", "pulls");
      const errors = [{ message: `A pull request already exists for ${label}.` }];
      if (open.some((pull) => pull.head.label === label))
        return Response.json({ message: "Validation Failed", errors }, { status: 422 });
    }
    if (call.body.includes('"team_reviewers":["core"]')) return Response.json({}, { status: 201 });
    const response = await forward(call, baseUrl);
    if (!response.ok) return response;
    const data = asGitHubHasIt(pathname, await response.json());
    if (autoMerges.has(data.node_id)) data.auto_merge = { merge_method: "merge" };
    return Response.json(data, response);
  }

  return {
    kind: "github",
    url: await serve((call) => {
      call.url.pathname = call.url.pathname.replace(/^\/api(\/v3|(?=\/graphql$))/, "");
      return front(call);
    }),
    env: { GH_TOKEN: tokenOf("bot") },
    repository,
    logins: { bot: "bot", writer: "writer", reader: "reader" },
    team: "owner/core",
    fork: async () => (await api("POST", "forks", {}, "bot")).full_name,
    async branch(name, repo = repository) {
      const git = (kind: string, body: object) => api("POST", `git/${kind}`, body, "bot", repo);
      const file = { path: "a.txt", mode: "100644", type: "blob", content: `${name}\nb\nc\n` };
      const tree = await git("trees", { tree: [file] });
      const { sha } = await git("commits", { message: name, tree: tree.sha, parents: [] });
      await git("refs", { ref: `refs/heads/${name}`, sha });
      return sha;
    },
    comment: (number, role, body) => api("POST", `issues/${number}/comments`, { body }, role),
    async review(number, role, verdict, body, lines = []) {
      const event = { changes: "REQUEST_CHANGES", approval: "APPROVE", none: "COMMENT" }[verdict];
      const comments = lines.map((it) => ({ path: it.file, position: it.line, body: it.text }));
      await api("POST", `pulls/${number}/reviews`, { event, body, comments }, role);
    },
    // One that is pending is a status, so that both kinds are read.
    async check(commit, name, state, output = "") {
      const earlier = statuses.findIndex(({ context }) => context === name);
      if (earlier !== -1) statuses.splice(earlier, 1);
      if (state === "pending")
        return void statuses.push({ id: Math.random(), commit, context: name, state });
      const run = { name, head_sha: commit, status: "completed", conclusion: state };
      logs.set((await api("POST", "check-runs", run)).id, output);
    },
    merge: (number, style) => api("PUT", `pulls/${number}/merge`, { merge_method: style }),
    close: (number) => api("PATCH", `pulls/${number}`, { state: "closed" }),
    async look(number) {
      const pull = await api("GET", `pulls/${number}`);
      const issue = await api("GET", `issues/${number}/labels`);
      const comments = await api("GET", `issues/${number}/comments`);
      return {
        labels: issue.map(({ name }: { name: string }) => name),
        reviewers: pull.requested_reviewers.map(({ login }: { login: string }) => login),
        comments: comments.map(({ body }: { body: string }) => body),
      };
    },
  };
}

/** Where the emulator's answers differ from the published ones. */
function asGitHubHasIt(path: string, data: any) {
  if (path === "/repos/bot/shop") data.parent = { full_name: "owner/shop" };
  if (path.endsWith("/permission"))
    data.permission = { push: "write", pull: "read" }[data.permission as string] ?? data.permission;
  if (path.endsWith("/check-runs"))
    for (const run of data.check_runs) run.app = { slug: "github-actions" };
  if (/pulls\/\d+\/comments$/.test(path))
    for (const comment of data) comment.original_line = comment.position;
  return data;
}
