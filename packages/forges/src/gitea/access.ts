import type { RepoCollaboratorPermission, Team, User } from "gitea-js";
import type { Api } from "../http/api.ts";
import { when } from "../http/failures.ts";
import { sameName } from "../port/names.ts";
import type { Repository } from "../port/service.ts";
import { repoPath, type Sent } from "./wire.ts";

const writing = ["write", "admin", "owner"];

export async function canWrite(api: Api, { name }: Repository, login: string): Promise<boolean> {
  const [repo, user] = [repoPath(name), encodeURIComponent(login)];
  const told = await api
    .get<Sent<RepoCollaboratorPermission>>(`${repo}/collaborators/${user}/permission`)
    .catch(when(["denied"], null));
  // It says "read" of whoever may write through a team that is not one of administrators.
  if (told !== null && told.permission !== "read") return writing.includes(told.permission);

  // Only an administrator is told. Those who can be assigned are the writers, and the members of any team.
  const assignees = await api.get<Sent<User>[]>(`${repo}/assignees`);
  if (!assignees.some((each) => sameName(each.login, login))) return false;
  // A person's repository refuses the question.
  const teams = await api.get<Team[]>(`${repo}/teams`).catch(when(["refused"], []));
  const writers = teams.filter((team) =>
    writing.includes(team.units_map?.["repo.code"] ?? team.permission ?? ""),
  );
  if (writers.length === teams.length) return true;
  for (const { id } of writers) {
    const path = `teams/${id}/members/${user}`;
    if (await api.get<User>(path).catch(when(["missing", "denied"], null))) return true;
  }
  return false;
}
