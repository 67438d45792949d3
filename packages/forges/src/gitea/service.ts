import type { Repository, User } from "gitea-js";
import { under } from "../port/names.ts";
import type { Service } from "../port/service.ts";
import { canWrite } from "./access.ts";
import { ci } from "./ci.ts";
import { pulls } from "./pulls.ts";
import { talk } from "./talk.ts";
import { repoPath, type Sent } from "./wire.ts";

export const gitea: Service = {
  name: "Gitea",
  // It sets none itself.
  bodyLimit: 65_536,
  connection: (url, token) => ({
    url: under(url, "api/v1"),
    headers: { authorization: `token ${token}`, accept: "application/json" },
    pageSize: { limit: 50 },
    rights: "the scopes write:repository, write:issue, read:user and read:organization",
  }),
  me: async (api) => (await api.get<Sent<User>>("user")).login,
  async repository(api, name) {
    const found = await api.get<Sent<Repository>>(repoPath(name));
    return {
      id: found.id,
      name: found.full_name,
      url: found.html_url,
      defaultBranch: found.default_branch,
      canPush: found.permissions?.push ?? null,
      upstreams: found.parent ? [found.parent.full_name] : [],
      mergeMethod: found.default_merge_style || "merge",
    };
  },
  canWrite,
  pulls,
  talk,
  ci,
};
