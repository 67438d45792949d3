// A value of a copied file is a secret unless something here shows that it is not.
import { isAmount, isFilePath, isNamedAsSecret, isNamedAsSetting, looksRandom } from "./looks.ts";
import type { Setting } from "./settings.ts";

/** These words hint at a secret, but are too common in names to make a plain word one. */
const secretHint = /(?:^|_)(?:AUTH\w*|KEYS?|LOGIN|SALT)(?:_|$)/i;
/** In `SECRET_DB` the last word says whose secret it is, and in `SECRET_NAME` that it is none. */
const ownedSecret =
  /(?:PASS(?:WORD|WD)?|_PWD?|SECRET|TOKEN)_(?:DB|DATABASE|USER|EMAIL|REGISTRY|PROJECT)$/i;
/** As in `me:password@tcp(host)/db`, with no scheme to make it a URL. */
const login = /^(?!mailto:|npm:)[^\s:/@]+:[^\s/@]+@(?!sha\d+:)/;
const plainForms = [
  /^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/, // An email address
  /^(?:[\w-]+\.)+[a-z]{2,}(?::\d+)?$/, // A host or a file
  /^#[\da-f]{6}(?:[\da-f]{2})?$/i, // A colour
  /^[\d:.-]+T[\d:.]+(?:Z|[+-][\d:]+)?$/, // A time
];
/** Signs that join words in names, paths, lists and options, and those of a query, a format or a variable. */
const plainSigns =
  /^[@#~^]?(?:[\p{L}\p{M}\d_./:,;=*+|\\()[\]{}<>"'`-]|@(?=\d|latest)|&(?=\w+=)|%(?=[A-Za-z]\b|[%(])|\$(?=[{(]|[A-Z_]{3,}\b))*$/u;

/** Whether its name or its looks mark it as a secret, whatever else the file holds. */
export function isPlainlySecret([name, value]: Setting): boolean {
  // An address is public, but for a credential in it or a path that serves as one, as a webhook's does.
  const path = pathOfAddress(value);
  if (path !== undefined) return path.length >= 16 && looksRandom(path);
  if (isAmount(name, value)) return false;
  if (!isNamedAsSetting(name))
    return isNamedAsSecret(name, value) || (!/\s/.test(value) && looksRandom(value));
  return isNamedAsSecret(name, value) && (ownedSecret.test(name) || !isPlain(value));
}

export function isOrdinary([name, value]: Setting): boolean {
  if (isPlainlySecret([name, value])) return false;
  if (pathOfAddress(value) !== undefined || isFilePath(value) || isAmount(name, value)) return true;
  if (login.test(value)) return false;
  return (isNamedAsSetting(name) && !secretHint.test(name)) || isPlain(value);
}

function pathOfAddress(value: string): string | undefined {
  return /^[\w+:.-]+:\/\/[^/\s]*(\S*)$/.exec(value)?.[1];
}

/** Words and small numbers, as in `eu-west-1`, `utf8mb4_bin` or a sentence. */
function isPlain(value: string): boolean {
  if (plainForms.some((form) => form.test(value))) return true;
  if (!/\s/.test(value) && !plainSigns.test(value)) return false;
  return (value.match(/[\p{L}\d]+/gu) ?? []).every(
    (word) =>
      /^(?:\p{L}+|\p{Ll}+\d\p{L}*|utf8mb\d|\d+[a-z]{1,2})$/u.test(word) ||
      (/^\d+$/.test(word) ? word !== value && word.length <= 8 : word.length <= 6),
  );
}
