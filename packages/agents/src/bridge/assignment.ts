import { text } from "node:stream/consumers";
import type { Assignment } from "./protocol.ts";

export async function readAssignment(): Promise<Assignment> {
  const argument = JSON.parse(process.argv[2] ?? "") as Omit<Assignment, "prompt">;
  return { ...argument, prompt: await text(process.stdin) };
}
