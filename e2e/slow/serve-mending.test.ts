import { expect, test } from "vitest";
import { createFolder, doTask } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";

/** Every task is red until it is given a hint, or the world is mended. */
const needsHint = `${doTask}; grep -q Carefully "$PAWL_PROMPT_FILE" || echo "$PAWL_TASK_ID" > broken`;
const ladder = [{ name: "test", run: 'test ! -e broken || test -e "$SCRATCH/mended"' }];

test("a sample, groups of failures, done, undo, revise and add work over HTTP", async () => {
  const host = createFolder();
  const project = await addProject(host, "a", {}, { ladder, attempts: 1 }, needsHint);
  const { client, reaches } = await startServer(host);
  const { id } = await client.startRun({ project: "a", tasks: tasksOf(3), options: { sample: 2 } });
  const sampled = await reaches(id, "stopped");
  expect(sampled).toMatchObject({
    reason: "sampled",
    sample: { firstTime: { share: 0 }, remaining: 1 },
  });

  const { groups } = await client.failures(id);
  expect(groups).toMatchObject([{ tasks: [expect.any(String), expect.any(String)] }]);
  await expect(client.retryMany(id, { group: "nope" })).rejects.toMatchObject({ status: 409 });
  await client.retryMany(id, { group: groups[0]!.id, text: "Carefully" });
  await client.resume(id, { keepGoing: true });
  const stuck = (await reaches(id, "blocked")).tasks.find(({ state }) => state === "blocked")!.id;

  expect(await client.done(id, stuck, { from: 1 })).toMatchObject({ result: "red" });
  host.write({ "../mended": "" });
  expect(await client.done(id, stuck, { from: 1 })).toMatchObject({ result: "landed" });
  await expect(client.done(id, stuck)).rejects.toMatchObject({ status: 409 });
  await reaches(id, "complete");

  expect(await client.undo(id, stuck, { skip: true })).toMatchObject({
    result: "reverted",
    dependents: [],
  });
  const added = await client.add(id, "One more", "key");
  expect((await client.add(id, "One more", "key")).id).toBe(added.id);
  const landed = groups[0]!.tasks[0]!;
  const revision = await client.revise(id, landed, "And a line");
  const { branch, tasks } = await reaches(id, "complete");
  expect(tasks).toHaveLength(5);
  expect(project.filesOn(branch)).toEqual(
    expect.arrayContaining([`${added.id}.txt`, `${revision.id}.txt`]),
  );
  expect(project.filesOn(branch)).not.toContain(`${stuck}.txt`);
});

test("a codemod is never taken over HTTP as an option", async () => {
  const host = createFolder();
  await addProject(host, "a");
  const { client } = await startServer(host);
  const options = { codemod: "touch x" } as object;
  await expect(client.startRun({ project: "a", tasks: tasksOf(1), options })).rejects.toThrow(
    "codemod",
  );
});
