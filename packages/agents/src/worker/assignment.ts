import { text } from "node:stream/consumers";
import type { Job } from "./protocol.ts";

export interface Assignment extends Job {
  prompt: string;
}

export async function readAssignment(): Promise<Assignment> {
  const job = JSON.parse(process.argv[2] ?? "") as Job;
  return { ...job, prompt: await text(process.stdin) };
}
