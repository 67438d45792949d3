import type { Host, Token } from "@pawl/host";
import { withHost, type GlobalOptions } from "../context.ts";
import { bold, dim, table, type Span } from "../format/line.ts";
import { print, printJson, tell } from "../terminal/output.ts";

const powers = {
  read: "",
  write: " Whoever has it can run code on this machine.",
  worker:
    " Whoever has it and reaches Temporal sees the code of remote runs, and is believed about their ladders.",
};

export async function createToken(
  options: Parameters<Host["tokens"]["create"]>[0],
  { json }: GlobalOptions,
): Promise<void> {
  const made = await withHost(async (host) => host.tokens.create(options));
  if (json) return printJson(made);
  print([[made.token]]);
  const power = powers[made.access];
  tell([[`Token ${made.id} is shown only this once.${power}`]]);
}

export async function listTokens({ json }: GlobalOptions): Promise<void> {
  const tokens = await withHost(async (host) => host.tokens.list());
  if (json) printJson(tokens);
  else if (tokens.length === 0) tell([["There are no tokens yet. `pawl token create` makes one."]]);
  else
    print(table([["ID", "NAME", "RIGHTS", "PROJECT", "CREATED"].map(dim), ...tokens.map(rowOf)]));
}

export async function revokeToken(which: string, { json }: GlobalOptions): Promise<void> {
  const revoked = await withHost(async (host) => host.tokens.revoke(which));
  if (json) printJson(revoked);
  else tell(revoked.map(({ id }) => [`Token ${id} is revoked.`]));
}

function rowOf({ id, name, access, project, createdAt, revokedAt, expiresAt }: Token): Span[] {
  const rights = { read: "read-only", write: "read and write", worker: "worker" }[access];
  return [
    bold(id),
    name ?? "",
    revokedAt ? "revoked" : rights,
    project ?? "all projects",
    dim(createdAt.slice(0, 10) + (expiresAt ? ` until ${expiresAt.slice(0, 10)}` : "")),
  ];
}
