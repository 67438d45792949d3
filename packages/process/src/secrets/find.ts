import { unescape } from "node:querystring";
import type { Environment } from "../spec.ts";
import {
  asVariable,
  isAmount,
  isDistinctive,
  isNamedAsSecret,
  isNamedAsSetting,
  isPlaceholder,
  looksRandom,
} from "./looks.ts";
import { isOrdinary, isPlainlySecret } from "./ordinary.ts";
import { dotenvSettings, settingsIn, type Setting } from "./settings.ts";
import { credentialsInUrls } from "./urls.ts";

export interface Secret {
  value: string;
  /** Where it is from, in words that are safe to show. */
  source: string;
  /** False for a value that is masked only as a precaution, such as an app's name in `.env`. */
  isSensitive: boolean;
  /** The value is the base64 of a file that is not text. */
  isBinary?: boolean;
}

const pawlToken = /pawl_[0-9a-f]{8}_[\w-]{43}/g;
const pemBlock = /-----BEGIN ([A-Z\d ]+)-----([^]*?)-----END \1-----/g;
const publicKey = /\b(?:ssh-[a-z\d]+|ecdsa-sha2-\w+) AAAA\S+|\bsha\d+[-:][\w+/=]+/g;
const keyFile = /\.(?:p12|pfx|jks|keystore|der|key|p8|gpg)$|secret/i;
/** An identifier such as `utf8mb4_unicode_ci`, or an option such as `--max-old-space-size=4096`. */
const wordOfCode = /^(?:[a-z][a-z\d]*(?:_[a-z\d]+)+|--[a-z-]+(?:=[\w.-]+)?)$/;
/** In files of code or prose, only a quoted value can be a secret. */
export const codeOrProse =
  /\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|java|kts?|cs|swift|exs?|s?css|html|mdx?)$/;
/** A file with more random values than this is data, and they are its ids. */
const mostUnnamed = 50;

/** The values to keep out of logs and notes, from an environment and from the text of `.env` files. */
export function findSecrets(env: Environment, dotenvTexts: readonly string[]): string[] {
  const inFiles = dotenvTexts.flatMap((text) => secretsInFile(".env", Buffer.from(text)));
  return valuesOf([...secretsInVariables(env), ...inFiles]);
}

export function valuesOf(secrets: readonly Secret[]): string[] {
  return [...new Set(secrets.map(({ value }) => value))];
}

export function secretsInVariables(env: Environment): Secret[] {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const source = `the variable ${name}`;
    const isNamed = isNamedAsSecret(name, value) && !isAmount(name, value);
    const isWhole = isNamed && (!isNamedAsSetting(name) || isPlainlySecret([name, value]));
    const sensitive = [
      ...(isWhole && !value.includes("-----BEGIN") ? [value] : []),
      ...(isNamed ? privateKeyLines(value) : []),
      ...inUrls(value),
      ...(value.match(pawlToken) ?? []),
    ];
    return listOf(source, sensitive, isNamed ? [value] : []);
  });
}

/** The secrets in a copied file of any format and encoding. `file` is its path in the worktree. */
export function secretsInFile(file: string, bytes: Buffer): Secret[] {
  const source = `the copied file ${file}`;
  const text = asText(bytes)?.replace(/\r\n?/g, "\n");
  if (text === undefined) {
    const isKey = keyFile.test(file) && bytes.length >= 16 && bytes.length <= 16_384;
    const value = bytes.toString("base64");
    return isKey ? [{ value, source, isSensitive: true, isBinary: true }] : [];
  }

  const name = file.slice(file.lastIndexOf("/") + 1);
  const dotenv = /\.env(\..*)?$/.test(name) ? dotenvSettings(text) : [];
  const rest = text.replace(pemBlock, "-----BEGIN").replace(publicKey, "");
  const settings = [...dotenv, ...settingsIn(rest), ...wholeLines(name, rest)]
    .flatMap((setting) => [setting, ...innerPasswords(setting)])
    .map(([key, value]): Setting => [`_${asVariable(key)}`, value.trim()])
    .filter(([, value]) => !value.includes("-----BEGIN"));
  const isFlat = dotenv.length > 0 || /\.(?:envrc|vars)$/.test(name);
  const found = settings.filter(
    (setting) => isPlainlySecret(setting) || (isFlat && isOpaque(setting)),
  );
  const named = found.filter(([key, value]) => isNamedAsSecret(key, value));
  const unnamed = new Set([...found.map(([, value]) => value), ...randomWords(rest, settings)]);
  const isLiteral = (value: string): boolean =>
    !codeOrProse.test(name) || rest.includes(`"${value}"`) || rest.includes(`'${value}'`);
  const unexplained = new Set(
    settings.filter((setting) => !isOrdinary(setting)).map(([, value]) => value),
  );
  const sensitive = [
    ...named.map(([, value]) => value),
    ...(isFlat || unnamed.size <= mostUnnamed ? unnamed : []),
    ...(isFlat || unexplained.size <= mostUnnamed ? [...unexplained].filter(isLiteral) : []),
    ...privateKeyLines(text),
    ...inUrls(text),
  ];
  return listOf(
    source,
    sensitive,
    dotenv.map(([, value]) => value).filter((value) => !/^-?\d{1,8}$/.test(value)),
  );
}

/** Undefined for a binary file. Unlike `decodeText`, it guesses, since no secret may be missed. */
export function asText(bytes: Buffer): string | undefined {
  const text = new TextDecoder(likelyEncoding(bytes)).decode(bytes);
  return text.includes("\0") ? undefined : text;
}

export function likelyEncoding(bytes: Buffer): string {
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[1] === 0 && bytes[3] === 0);
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[2] === 0);
  return isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8";
}

/** As in the connection string `Server=db;Password=...`. */
function innerPasswords([, value]: Setting): Setting[] {
  return [...value.matchAll(/(?:^|[;\s])(password|pwd)=([^;\s]+)/gi)].map(
    ([, name = "", password = ""]) => [name, password],
  );
}

/** Long, and neither a sentence, a list, a path, a host, a word of code nor anything that its name explains. */
function isOpaque([name, value]: Setting): boolean {
  if (wordOfCode.test(value) && !isNamedAsSecret(value, "")) return false;
  return value.length >= 16 && !/[\s,/]|\.[a-z]{2,}(:\d+)?$/.test(value) && !isNamedAsSetting(name);
}

/** Files in which a secret has no name of its own. */
function wholeLines(file: string, text: string): Setting[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "" && !line.startsWith("#"));
  if (/pgpass/.test(file))
    return lines.map((line) => ["password", line.split(":").slice(4).join(":")]);
  const [only = ""] = lines.map((line) => line.trim().replace(/^(["'])(.*)\1$/, "$2"));
  if (lines.length !== 1 || /^[[{<]|=[^=]|:\s/.test(only)) return [];
  if (isOpaque(["", only]) && !/version|^\.nvmrc$/.test(file)) return [["token", only]];
  return [[file.replace(/\.(?:txt|text)$/, ""), only]];
}

/** The random-looking words outside any setting, as in a comment or a list of tokens. */
function randomWords(text: string, settings: readonly Setting[]): string[] {
  const explained = settings
    .filter(([name]) => isNamedAsSetting(name))
    .map(([, value]) => value)
    .join("\n");
  const words = text.replace(/:\/\/[^\s"']+/g, "").match(/[\w+/-]{20,}={0,2}(?![\w=])/g) ?? [];
  return words.filter((word) => looksRandom(word) && !explained.includes(word));
}

/** The lines of each private key. Its header is the same for all keys, and a certificate is public. */
export function privateKeyLines(text: string): string[] {
  return [...text.matchAll(pemBlock)]
    .filter(([, label = ""]) => !/CERTIFICATE|PUBLIC|PARAMETERS/.test(label))
    .flatMap(([, , body = ""]) => body.split(/\\+[rn]|\s+/))
    .filter((line) => line.length >= 16 && !line.includes(":"));
}

/** A program may print a credential as it stands in the URL, or decoded. */
export function inUrls(text: string): string[] {
  return credentialsInUrls(text)
    .map(({ start, end }) => text.slice(start, end))
    .flatMap((credential) => [credential, unescape(credential)]);
}

/** The values as secrets, without those that are too short or too common to look for. */
export function listOf(
  source: string,
  sensitive: readonly string[],
  others: readonly string[],
): Secret[] {
  const sure = new Set(sensitive.map((value) => value.trim()));
  return [...new Set([...sure, ...others.map((value) => value.trim())])]
    .filter(isDistinctive)
    .map((value) => ({ value, source, isSensitive: sure.has(value) && !isPlaceholder(value) }));
}
