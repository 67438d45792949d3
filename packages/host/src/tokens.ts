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
  renewToken,
  type TokenRow,
} from "./store/tokens.ts";

/** Who a request is from, and what it may do. */
export type Caller = Pick<TokenRow, "id" | "access" | "project" | "expiresAt">;

export interface Token extends Omit<Caller, "expiresAt"> {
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
  /** A code for a link. It is no token, and `redeem` gives one for it, once and within minutes. */
  createCode(options?: { readOnly?: boolean; project?: string }): {
    code: string;
    expiresAt: string;
  };
  /** Null unless the code is right, unused, and neither revoked nor expired. */
  redeem(code: string): (Token & { token: string }) | null;
  list(): Token[];
  /** By its id, its name or the token itself. */
  revoke(which: string): Token[];
}

const codeLifetimeMs = 10 * 60_000;
const sessionLifetimeMs = 7 * 24 * 3_600_000;

export function tokensOf({ store, clock }: Parts): Tokens {
  /** Stores the hash of a new secret, which is spelled as a token or as a code. */
  function issue(
    spell: (id: string) => string,
    options: Parameters<Tokens["create"]>[0] = {},
  ): { row: TokenRow; secret: string } {
    const { name = null, readOnly = false, worker = false, project = null, lifetimeMs } = options;
    if (worker && (readOnly || project !== null))
      throw new PawlError(
        "usage",
        "A worker's token is neither read-only nor for one project.",
        "Leave those out. To keep a project to some workers, give it a queue of its own.",
      );
    if (project !== null && !findProject(store, project)) throw noSuchProject(project);
    const id = randomBytes(4).toString("hex");
    const secret = spell(id);
    const row: TokenRow = {
      id,
      name,
      hash: hashOf(secret),
      access: worker ? "worker" : readOnly ? "read" : "write",
      project,
      createdAt: clock(),
      revokedAt: null,
      expiresAt: lifetimeMs === undefined ? null : clock() + lifetimeMs,
    };
    deleteExpiredTokens(store, clock());
    insertToken(store, row);
    return { row, secret };
  }

  return {
    create(options) {
      const { row, secret } = issue(newToken, options);
      return { ...asToken(row), token: secret };
    },
    createCode(options) {
      const { row, secret } = issue(newCode, {
        ...options,
        name: "link",
        lifetimeMs: codeLifetimeMs,
      });
      return { code: secret, expiresAt: new Date(row.expiresAt ?? 0).toISOString() };
    },
    // The token takes the code's row, so the code is gone as soon as the token exists.
    redeem: (code) =>
      store.write(() => {
        const row = findToken(store, /^([0-9a-f]{8})\./.exec(code)?.[1] ?? "");
        if (!row || !opens(code, row, clock())) return null;
        const token = newToken(row.id);
        const renewed = { hash: hashOf(token), expiresAt: clock() + sessionLifetimeMs };
        renewToken(store, row.id, renewed);
        return { ...asToken({ ...row, ...renewed }), token };
      }),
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
  // A stored token keeps its limits, even if a client's variable has reached the server's shell.
  const row = findToken(store, idIn(token) ?? "");
  if (row) return opens(token, row, clock()) ? row : null;
  const admin = env.PAWL_TOKEN?.trim();
  return admin && hasHash(token, hashOf(admin))
    ? { id: "admin", access: "write", project: null, expiresAt: null }
    : null;
}

function opens(secret: string, { hash, revokedAt, expiresAt }: TokenRow, now: number): boolean {
  return hasHash(secret, hash) && revokedAt === null && (expiresAt ?? Infinity) > now;
}

function hasHash(secret: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(secret)), Buffer.from(hash));
}

function newToken(id: string): string {
  return `pawl_${id}_${randomBytes(32).toString("base64url")}`;
}

/** It lacks a token's prefix, so no request can be authenticated with it. */
function newCode(id: string): string {
  return `${id}.${randomBytes(24).toString("base64url")}`;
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
