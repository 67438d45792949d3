import { markDone, PlanError, readPlan, type KnownTask } from "../src/index.ts";

export function read(plan: unknown, known?: KnownTask[]) {
  return readPlan(Buffer.from(typeof plan === "string" ? plan : JSON.stringify(plan)), known);
}

export function mark(text: string, ...positions: number[]) {
  return Buffer.from(markDone(Buffer.from(text), positions)).toString();
}

export function refusal(plan: unknown) {
  try {
    read(plan);
  } catch (error) {
    if (error instanceof PlanError) return `${error.message} ${error.cure}`;
    throw error;
  }
  throw new Error("The plan was accepted");
}

export const encodings = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a BOM": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
