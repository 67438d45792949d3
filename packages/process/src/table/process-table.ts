import { procTable } from "./proc.ts";
import { psTable } from "./ps.ts";
import type { ProcessTable } from "./entry.ts";

export const processTable: ProcessTable = process.platform === "linux" ? procTable : psTable;
