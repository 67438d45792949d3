export const MAX_BYTES = 20 * 1024 * 1024;
export const MAX_TASKS = 50_000;
export const MAX_DEPTH = 64;
/** Of one task. Those of the whole plan are copied to each. */
export const MAX_COMMANDS = 100;
