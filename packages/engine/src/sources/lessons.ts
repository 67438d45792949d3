import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { replaceFile } from "@pawl/process";
import { decodeText } from "@pawl/process/text";
import type { Home } from "../home.ts";
import { withLesson } from "../prompt/lessons.ts";

/** They are read from their file each time, since the user may edit it. */
export async function readLessons(home: Home, runId: string): Promise<string> {
  const file = home.lessons(runId);
  return decodeText(await readFile(file).catch(() => Buffer.alloc(0)), file);
}

/** Doing it twice, as after a crash, changes nothing. */
export async function keepLesson(home: Home, runId: string, lesson: string): Promise<void> {
  const file = home.lessons(runId);
  const before = await readLessons(home, runId);
  const after = withLesson(before, lesson);
  if (after === before) return;
  await mkdir(path.dirname(file), { recursive: true });
  replaceFile(file, after, { fsync: true });
}
