export { layer, specOf } from "./layer.ts";
export { loadConfig, loadConfigFiles, loadUserConfig } from "./load.ts";
export { parseConfig, parseFlags, parseWith } from "./parse.ts";
export { defaults, type Config } from "./schema.ts";
export { readJson } from "./read.ts";
export { command, duration, text } from "./values.ts";
