import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { findProject } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Parts } from "./parts.ts";
import { noSuchProject } from "./projects.ts";
import {
  deleteExpiredTokens,
  findToken,
  insertToken,
  listTokens,
  markRevoked,
  type TokenRow,
} from "./store/tokens.ts";

/** Who a request is from, and what it may do. */
export type Caller = Pick<TokenRow, "id" | "access" | "project">;

export interface Token extends Caller {
  name: string | null;
  createdAt: string;
  revokedAt: string | null;
  expiresAt: string | null;
}

export interface Tokens {
  /** The token itself is given only here, since just its hash is stored. */
  create(options?: {
    name?: string;
    readOnly?: boolean;
    /** It can fetch for, and report on, the jobs that it is given, and nothing else. */
    worker?: boolean;
    project?: string;
    lifetimeMs?: number;
  }): Token & { token: string };
  list(): Token[];
  /** By its id, its name or the token itself. */
  revoke(which: string): Token[];
}

export function tokensOf({ store, clock }: Parts): Tokens {
  return {
    create({ name = null, readOnly = false, worker = false, project = null, lifetimeMs } = {}) {
      if (worker && (readOnly || project !== null))
        throw new PawlError(
          "usage",
          "A worker's token is neither read-only nor for one project.",
          "Leave those out. To keep a project to some workers, give it a queue of its own.",
        );
      if (project !== null && !findProject(store, project)) throw noSuchProject(project);
      const id = randomBytes(4).toString("hex");
      const token = `pawl_${id}_${randomBytes(32).toString("base64url")}`;
      const access = worker ? "worker" : readOnly ? "read" : "write";
      const row: TokenRow = {
        id,
        name,
        hash: hashOf(token),
        access,
        project,
        createdAt: clock(),
        revokedAt: null,
        expiresAt: lifetimeMs === undefined ? null : clock() + lifetimeMs,
      };
      deleteExpiredTokens(store, clock());
      insertToken(store, row);
      return { ...asToken(row), token };
    },
    list: () => listTokens(store).map(asToken),
    revoke(which) {
      const meant = listTokens(store).filter(
        ({ id, name }) => id === (idIn(which) ?? which) || name === which,
      );
      if (meant.length === 0)
        throw new PawlError(
          "usage",
          "No token has that id or name.",
          "`pawl token list` shows them.",
        );
      return meant.map((row) => {
        const revokedAt = row.revokedAt ?? clock();
        markRevoked(store, row.id, revokedAt);
        return asToken({ ...row, revokedAt });
      });
    },
  };
}

/** Null unless it is `$PAWL_TOKEN`, or a stored token that is neither revoked nor expired. */
export function authenticate({ store, env, clock }: Parts, token: string): Caller | null {
  const matches = (hash: string): boolean =>
    timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hash));
  // A stored token keeps its limits, even if a client's variable has reached the server's shell.
  const row = findToken(store, idIn(token) ?? "");
  if (row)
    return matches(row.hash) && row.revokedAt === null && (row.expiresAt ?? Infinity) > clock()
      ? row
      : null;
  const admin = env.PAWL_TOKEN?.trim();
  return admin && matches(hashOf(admin)) ? { id: "admin", access: "write", project: null } : null;
}

function idIn(token: string): string | undefined {
  return /^pawl_([0-9a-f]{8})_/.exec(token)?.[1];
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function asToken({ id, name, access, project, createdAt, revokedAt, expiresAt }: TokenRow): Token {
  const time = (ms: number): string => new Date(ms).toISOString();
  return {
    id,
    name,
    access,
    project,
    createdAt: time(createdAt),
    expiresAt: expiresAt === null ? null : time(expiresAt),
    revokedAt: revokedAt === null ? null : time(revokedAt),
  };
}
