// The demo's agent. It calls no model: it copies a prepared change from changes/ into the
// worktree. Like a real agent, it remembers nothing and knows only what its prompt says.
import { copyFile, readdir } from "node:fs/promises";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const task = process.env.PAWL_TASK_ID;
const prompt = await text(process.stdin);

// The name of the test that the careless change breaks. Only a note can bring it into the prompt.
const warned = prompt.includes("keeps a long title whole");
const careless = task === "T2" && !warned;
if (task === "T2" && warned)
  await say("The note says that long titles were cut. No default limit.");

const change = fileURLToPath(
  new URL(`changes/${careless ? "T2-careless" : task}`, import.meta.url),
);
for (const folder of ["src", "test"]) {
  for (const name of await readdir(path.join(change, folder))) {
    await say(`Writing ${folder}/${name}`);
    await copyFile(path.join(change, folder, name), path.join(folder, name));
  }
}
console.log(
  careless ? "[scripted] Added maxLength, default 40. All tests pass." : "[scripted] Done.",
);

/** Slow enough to be read in the live view. */
async function say(line) {
  console.log(`[scripted] ${line}`);
  await pause(300);
}
