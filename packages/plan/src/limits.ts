export const MAX_BYTES = 20 * 1024 * 1024;
export const MAX_TASKS = 50_000;
export const MAX_DEPTH = 64;
/** The most commands for one task, including those that the plan names for every task. */
export const MAX_COMMANDS = 100;
