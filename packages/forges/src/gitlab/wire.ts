import type { SimpleUserSchema } from "@gitbeaker/core";
import type { Api } from "../http/api.ts";

export function projectPath(nameOrId: string | number): string {
  return `projects/${encodeURIComponent(nameOrId)}`;
}

/** The access level from which one may push. */
export const developer = 30;

export async function userId(api: Api, username: string): Promise<number | undefined> {
  return (await api.get<SimpleUserSchema[]>("users", { username }))[0]?.id;
}
