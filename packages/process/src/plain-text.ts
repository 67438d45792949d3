/* oxlint-disable no-control-regex */

const controlSequence = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/;
// OSC, DCS and the like. One that is never closed ends with its line, so it cannot hide the rest.
const controlString = /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\n]*/;
const shortEscape = /\x1b[ -/]*[0-~]/;
const controlCharacter = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/;
const bidiOverride = /[\u202a-\u202e\u2066-\u2069]/;

const unprintable = new RegExp(
  [controlSequence, controlString, shortEscape, controlCharacter, bidiOverride]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** Removes whatever could steer a terminal. Keeps newlines and tabs. */
export function plainText(text: string): string {
  return text.replace(unprintable, "");
}
