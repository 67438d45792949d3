// An entry point of its own, for code that only prints and should not wait for execa to load.
export { plainText } from "./plain-text.ts";
export { maskSecrets } from "./secrets/mask.ts";
export { shell, shellQuote } from "./shell.ts";
