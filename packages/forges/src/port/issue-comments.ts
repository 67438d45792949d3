import type { Api } from "../http/api.ts";
import type { Comment, Talk } from "./service.ts";

interface IssueComment {
  id: number;
  user: { login: string } | null;
  created_at: string;
  body?: string;
}

/** GitHub and Gitea keep the comments of issues and pull requests alike, under the same routes. */
export function issueComments(api: Api, repo: string): Omit<Talk, "everything"> {
  const path = (number: number): string => `${repo}/issues/${number}/comments`;
  return {
    comments: async (number) => (await api.list<IssueComment>(path(number))).map(neutral),
    post: async (number, body) => neutral(await api.write("POST", path(number), { body })),
    edit: (_, id, body) => api.write("PATCH", `${repo}/issues/comments/${id}`, { body }),
  };
}

function neutral({ id, user, created_at, body = "" }: IssueComment): Comment {
  return { id, author: user?.login ?? "", at: Date.parse(created_at), text: body };
}
