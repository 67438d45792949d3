// An entry point of its own, for code that only handles text and starts no process.
export { cleanText } from "./clean-text.ts";
export { decodeText, encodingOf, isBinary } from "./decode-text.ts";
export { clip, oneLine, shortList } from "./one-line.ts";
export { plainText } from "./plain-text.ts";
export { maskData, maskSecrets } from "./secrets/mask.ts";
export { shell, shellQuote } from "./shell.ts";
