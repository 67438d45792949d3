export type * from "./supervise.ts";
