import type { MemberSchema, ProjectSchema, UserSchema } from "@gitbeaker/core";
import { under } from "../port/names.ts";
import type { Service } from "../port/service.ts";
import { ci } from "./ci.ts";
import { pulls } from "./pulls.ts";
import { talk } from "./talk.ts";
import { developer, projectPath, userId } from "./wire.ts";

export const gitlab: Service = {
  name: "GitLab",
  bodyLimit: 1_000_000,
  connection: (url, token) => ({
    url: under(url, "api/v4"),
    headers: { authorization: `Bearer ${token}`, accept: "application/json" },
    pageSize: { per_page: 100 },
    rights: "the scope `api` and the role Developer",
  }),
  me: async (api) => (await api.get<UserSchema>("user")).username,
  async repository(api, name) {
    const found = await api.get<ProjectSchema & { forked_from_project?: ProjectSchema }>(
      projectPath(name),
    );
    const { project_access: own, group_access: inherited } = found.permissions ?? {};
    const levels = [own, inherited].flatMap((access) => access?.access_level ?? []);
    const parent = found.forked_from_project;
    return {
      id: found.id,
      name: found.path_with_namespace,
      url: found.web_url,
      defaultBranch: found.default_branch,
      // Access through an invited group is not shown here.
      canPush: levels.length === 0 ? null : Math.max(...levels) >= developer,
      upstreams: parent ? [parent.path_with_namespace] : [],
      // The project's setting decides, and a request cannot choose.
      mergeMethod: "",
    };
  },
  async canWrite(api, repository, login) {
    const id = await userId(api, login);
    if (id === undefined) return false;
    const member = await api.get<MemberSchema>(`${projectPath(repository.id)}/members/all/${id}`);
    return member.access_level >= developer;
  },
  pulls,
  talk,
  ci,
};
