import { createHmac, timingSafeEqual } from "node:crypto";

const LIFETIME_SECONDS = 3600;

export function issueToken(sub) {
  const iat = Math.floor(Date.now() / 1000);
  const claims = { sub, iat, exp: iat + LIFETIME_SECONDS };
  const signed = `${encode({ alg: "HS256", typ: "JWT" })}.${encode(claims)}`;
  return `${signed}.${sign(signed)}`;
}

/** The user's id, or nothing if the token is not valid. */
export function subjectOf(token) {
  const parts = token.split(".");
  if (parts.length !== 3) return undefined;
  const [header, claims, signature] = parts;
  if (!isSame(signature, sign(`${header}.${claims}`))) return undefined;
  if (decode(header).alg !== "HS256") return undefined;
  const { sub, exp } = decode(claims);
  return exp > Date.now() / 1000 ? sub : undefined;
}

export function isSame(one, other) {
  const [a, b] = [Buffer.from(one), Buffer.from(other)];
  return a.length === b.length && timingSafeEqual(a, b);
}

const sign = (text) =>
  createHmac("sha256", process.env.JWT_SECRET).update(text).digest("base64url");
const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

function decode(part) {
  try {
    return JSON.parse(Buffer.from(part, "base64url").toString()) ?? {};
  } catch {
    return {};
  }
}
