import { hostedService } from "../find/hosts.ts";
import { isProblem } from "../http/failures.ts";
import { ownerOf, sameName, under } from "../port/names.ts";
import type { Service } from "../port/service.ts";
import { ci } from "./ci.ts";
import { pulls } from "./pulls.ts";
import { talk } from "./talk.ts";
import { graphql, repoPath, type Schemas } from "./wire.ts";

export const github: Service = {
  name: "GitHub",
  bodyLimit: 65_536,
  connection(url, token) {
    const isHosted = hostedService(url.hostname) !== null;
    return {
      url: isHosted ? `https://api.${url.hostname}` : under(url, "api/v3"),
      headers: {
        authorization: `Bearer ${token}`,
        accept: "application/vnd.github+json",
        // Later versions no longer say which commit merged a pull request.
        "x-github-api-version": "2022-11-28",
      },
      pageSize: { per_page: 100 },
      rights:
        "the scope `repo`, or leave to write pull requests and to read contents, checks, statuses and actions",
      // GitHub asks for this, and limits those who write faster.
      writeGapMs: isHosted ? 1000 : 0,
    };
  },

  async me(api) {
    try {
      return (await api.get<Schemas["public-user"]>("user")).login;
    } catch (error) {
      if (!isProblem(error, "denied")) throw error;
      // An app's token, such as that of Actions, has a name only here.
      const query = "query { viewer { login } }";
      const data = await graphql<{ viewer: { login: string } }>(api, query).catch(() => null);
      if (data === null) throw error;
      return data.viewer.login;
    }
  },

  async repository(api, name) {
    const found = await api.get<Schemas["full-repository"]>(repoPath(name));
    const allowed = {
      MERGE: found.allow_merge_commit,
      SQUASH: found.allow_squash_merge,
      REBASE: found.allow_rebase_merge,
    };
    return {
      id: Number(found.id),
      name: found.full_name,
      url: found.html_url,
      defaultBranch: found.default_branch,
      // An app is told that it may do nothing at all, not even read.
      canPush: found.permissions?.pull ? found.permissions.push : null,
      upstreams: [found.parent, found.source].flatMap((each) => each?.full_name ?? []),
      mergeMethod: Object.entries(allowed).find(([, isAllowed]) => isAllowed)?.[0] ?? "MERGE",
    };
  },

  async canWrite(api, { name }, login) {
    // Known without asking, which someone who works from a fork may not do.
    if (sameName(login, ownerOf(name))) return true;
    const { permission } = await api.get<Schemas["repository-collaborator-permission"]>(
      `${repoPath(name)}/collaborators/${encodeURIComponent(login)}/permission`,
    );
    return ["admin", "maintain", "write"].includes(permission);
  },

  pulls,
  talk,
  ci,
};
