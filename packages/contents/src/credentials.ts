import { isDistinctive, isPlaceholder, looksRandom } from "@pawl/process";

/** A secret's text where it was found. It is neither stored nor shown. */
export interface Sighting {
  /** One line, by which it can be looked for elsewhere. */
  text: string;
  what: string;
}

type Lint = (file: string, content: string) => Promise<Sighting[]>;

const userInfo = /:\/\/([^:/\s]*):([^@/\s]+)@([^/\s:?"']*)/;
/** No other machine can be reached by such a name. */
const localHost = /^(?:[^.]*|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal)$/;

/** As manuals write one: `secretpassword`, `db_pass`. */
const samplePassword = /^[a-z_-]*(?:password|passwd|pass|pwd|secret)(?:[_-]?here)?$/i;

let lint: Promise<Lint> | undefined;

/** The credentials that secretlint recognises in a text. A file's name enables the rules for npm's files. */
export async function findCredentials(file: string, content: string): Promise<Sighting[]> {
  return (await (lint ??= load()))(file, content);
}

async function load(): Promise<Lint> {
  const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/profiler"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  // It keeps a hundred timings of each call for ever, and searches them all for each new one.
  secretLintProfiler.mark = () => {};
  // With that rule, a `secretlint-disable` comment would hide a credential.
  const rules = preset.rules
    .filter((rule) => !rule.meta.id.endsWith("filter-comments"))
    .map((rule) => ({ id: rule.meta.id, rule }));

  return async (filePath, content) => {
    const { messages } = await lintSource({
      source: { content, filePath, contentType: "text" },
      options: { config: { rules }, noPhysicFilePath: true },
    });
    return messages.flatMap(({ messageId, data, range }) => {
      // One rule's range is not where its credential is.
      const quoted = Object.values(data ?? {}).find((value) => typeof value === "string");
      const found = quoted ?? content.slice(...range);
      const text = telltaleOf(found);
      return text === null ? [] : { text, what: `a credential (secretlint's ${messageId})` };
    });
  };
}

/** The part that makes it this credential and no other. Null if it only stands for one. */
function telltaleOf(credential: string): string | null {
  const [whole, user, password, host = ""] = userInfo.exec(credential) ?? [];
  if (whole !== undefined && password !== undefined) {
    if (password === "x-oauth-basic") return user ?? null;
    const isSample =
      isPlaceholder(password) ||
      !isDistinctive(password) ||
      (!looksRandom(password) &&
        (password === user || localHost.test(host) || samplePassword.test(password)));
    return isSample ? null : whole.slice("://".length);
  }
  if (isPlaceholder(credential) || /^[\w-]{0,14}[_-]x{16,}$/i.test(credential)) return null;
  // The first lines of a private key are much the same in every key of its kind.
  const lines = credential.split(/\\+[rn]|\s+/).filter((line) => !line.includes("-----"));
  const longest = Math.max(...lines.map(({ length }) => length));
  const full = lines.filter(({ length }) => length === longest);
  return full[Math.floor(full.length / 2)] || null;
}
