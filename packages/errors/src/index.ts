export * from "./disk-full.ts";
export * from "./error.ts";
export * from "./try-or.ts";
