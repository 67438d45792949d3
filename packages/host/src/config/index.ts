export { layer, specOf } from "./layer.ts";
export { loadConfigFiles, loadUserConfig } from "./load.ts";
export { parseConfig, parseFlags } from "./parse.ts";
export { defaults, type Config } from "./schema.ts";
