import { unescape } from "node:querystring";
import { parseEnv } from "node:util";
import type { Environment } from "../spec.ts";

const secretName =
  /TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(?:API|ACCESS|PRIVATE)_?KEY|_(?:KEYS?|DSN|PASS|PWD|PAT|AUTH)$/i;
/** Such a variable says where a secret is kept. */
const placeName = /_(?:FILE|PATH|DIR|DIRECTORY|SOCK|SOCKET)$/i;
/** A leading slash is not enough: base64 can start with one. */
const filePath = /^(?:(?:~|\.\.?)\/|\/(?:home|Users|root|etc|run|var|tmp)\/|\/\S*\.\w{2,5}$)/;
const urlPassword = /:\/\/[^\s:/@]*:([^\s/]+)@/g;

const shortestSecret = 6;
const commonValues = [
  /^(?:localhost|development|production|staging|testing|preview|default|enabled|disabled)$/i,
  /^(?:verbose|silent|warning|console|public|private|require|undefined|example|masked)$/i,
  /^(?:password|secret|changeme|postgres|postgresql|sqlite|mongodb|database|memory)$/i,
  /^-?[\d.]{1,8}$/,
  /^(?:\w+:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::\d+)?(?:\/[a-z]{0,12}\d?)?$/,
];

/** The values to keep out of logs and notes, from an environment and from the text of `.env` files. */
export function findSecrets(env: Environment, dotenvTexts: readonly string[]): string[] {
  const variables = Object.entries(env).map(([name, value = ""]) => ({ name, value }));
  const named = variables.filter(looksSecret).map(({ value }) => value);
  const dotenv = dotenvTexts.flatMap(dotenvValues);
  const passwords = [...variables.map(({ value }) => value), ...dotenv].flatMap(passwordsInUrls);
  const values = [...named, ...dotenv, ...passwords].map((value) => value.trim());
  return [...new Set(values)].filter(isDistinctive);
}

function looksSecret({ name, value }: { name: string; value: string }): boolean {
  return secretName.test(name) && !placeName.test(name) && !filePath.test(value);
}

function dotenvValues(text: string): string[] {
  return Object.values(parseEnv(text)).filter((value) => typeof value === "string");
}

/** A program may print the password as it stands in the URL, or decoded. */
function passwordsInUrls(value: string): string[] {
  return [...value.matchAll(urlPassword)].flatMap(([, text = ""]) => [text, unescape(text)]);
}

/** Masking a short or common value would ruin the text around it, and hide nothing. */
function isDistinctive(value: string): boolean {
  return value.length >= shortestSecret && !commonValues.some((pattern) => pattern.test(value));
}
