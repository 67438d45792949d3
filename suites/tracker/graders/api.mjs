// Each check makes its own users and projects, so that none depends on another.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  anyone,
  assertCreated,
  caller,
  newAccount,
  newProject,
  send,
  signatureOf,
  signUp,
  tokenOf,
} from "./client.mjs";
import { dataFile, killServer } from "./server.mjs";

const now = () => Math.floor(Date.now() / 1000);
const listOf = (...items) => ({ items, total: items.length });

test("an unknown path is a 404 in the error format", async () => {
  const { status, type, body } = await send("GET /nowhere", undefined, (await signUp()).token);
  assert.equal(status, 404);
  assert.match(type, /^application\/json/);
  assert.equal(body.error.code, "not_found");
  assert.match(body.error.message, /\S/);
});

test("a body must be a JSON object", async () => {
  for (const body of ['{"email":', "null", "[]", "7"])
    await anyone(400, "POST /auth/register", body);
});

test("registering returns the user and no more", async () => {
  const account = newAccount();
  const user = await anyone(201, "POST /auth/register", {
    ...account,
    email: account.email.toUpperCase(),
    role: "admin",
  });
  assertCreated(user, { email: account.email, name: account.name });
});

test("registering checks its fields", async () => {
  const wrong = {
    email: [undefined, "plain", "@example.com", "a@b@example.com", "a b@example.com"],
    name: [undefined, "  ", 5],
    password: [undefined, "1234567", 123456789],
  };
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of values)
      await anyone(400, "POST /auth/register", { ...newAccount(), [field]: value });
  }
  await anyone(201, "POST /auth/register", { ...newAccount(), password: "12345678" });
});

test("an email is registered once", async () => {
  const account = newAccount();
  const racing = await Promise.all([1, 2, 3].map(() => send("POST /auth/register", account)));
  assert.deepEqual(
    racing.map(({ status }) => status).sort((a, b) => a - b),
    [201, 409, 409],
  );
  await anyone(409, "POST /auth/register", { ...account, email: account.email.toUpperCase() });
});

test("signing in gives an HS256 token for an hour", async () => {
  const { id, account } = await signUp();
  const { token } = await anyone(200, "POST /auth/login", {
    ...account,
    email: account.email.toUpperCase(),
  });
  const [header, claims, signature] = token.split(".");
  const decode = (part) => JSON.parse(Buffer.from(part, "base64url").toString());
  assert.equal(signature, signatureOf(`${header}.${claims}`));
  assert.equal(decode(header).alg, "HS256");
  const { sub, iat, exp } = decode(claims);
  assert.deepEqual([sub, exp - iat], [id, 3600]);
  assert.ok(Math.abs(iat - now()) < 300, "iat is not now, in seconds");
});

test("a failed sign-in does not tell what was wrong", async () => {
  const { account } = await signUp();
  assert.deepEqual(
    await anyone(401, "POST /auth/login", { ...account, password: "not the password" }),
    await anyone(401, "POST /auth/login", newAccount()),
  );
});

test("a token names its user, whoever issued it", async () => {
  const [one, other] = [await signUp(), await signUp()];
  assert.deepEqual(await one.call(200, "GET /me"), one.user);
  const issued = tokenOf({ sub: other.id, iat: now() - 60, exp: now() + 3540 });
  assert.deepEqual(await caller(issued)(200, "GET /me"), other.user);
});

test("forged tokens are refused", async () => {
  const claims = { sub: (await signUp()).id, iat: now(), exp: now() + 3600 };
  const none = tokenOf(claims, { alg: "none" });
  const forged = [
    "nonsense",
    "a.b.c",
    tokenOf(claims, { key: "other" }),
    none,
    none.replace(/[^.]+$/, ""),
  ];
  for (const token of forged) await caller(token)(401, "GET /me");
});

test("a token needs a future expiry and a user", async () => {
  const { id } = await signUp();
  const stale = [
    { sub: id, iat: now() - 4200, exp: now() - 600 },
    { sub: id, iat: now() },
    { sub: "nobody", iat: now(), exp: now() + 3600 },
  ];
  for (const claims of stale) await caller(tokenOf(claims))(401, "GET /me");
});

test("endpoints need a token", async () => {
  const { at, addTask } = await newProject();
  for (const path of ["/me", "/projects"]) await anyone(401, `GET ${path}`);
  await anyone(401, "POST /projects", { name: "Shed" });
  for (const [line, body] of requestsInto(at, await addTask(), "nobody"))
    await anyone(401, line, body);
});

test("a project is created and read", async () => {
  const { id, call } = await signUp();
  for (const body of [{}, { name: " " }, { name: "Shed", description: 1 }])
    await call(400, "POST /projects", body);
  const project = await call(201, "POST /projects", { name: "Shed", ownerId: "nobody" });
  assertCreated(project, { name: "Shed", description: "", ownerId: id, memberIds: [id] });
  assert.deepEqual(await call(200, `GET /projects/${project.id}`), project);
});

test("users list the projects that they belong to", async () => {
  const { call, at, addMember } = await newProject();
  const member = await addMember();
  const own = await member.call(201, "POST /projects", { name: "Attic" });
  const shared = await call(200, `GET ${at}`);
  assert.deepEqual(await member.call(200, "GET /projects"), listOf(shared, own));
  assert.deepEqual(await call(200, "GET /projects"), listOf(shared));
});

test("a project changes only in the fields named", async () => {
  const { call, at, project } = await newProject();
  const changed = { ...project, name: "Yard" };
  assert.deepEqual(
    await call(200, `PATCH ${at}`, { name: "Yard", id: "x", memberIds: [] }),
    changed,
  );
  await call(400, `PATCH ${at}`, { name: "Lawn", description: 1 });
  assert.deepEqual(await call(200, `GET ${at}`), changed);
});

test("a member is added once", async () => {
  const { owner, call, at } = await newProject();
  const { id } = await signUp();
  const { memberIds } = await call(200, `POST ${at}/members`, { userId: id });
  assert.deepEqual(memberIds, [owner.id, id]);
  await call(409, `POST ${at}/members`, { userId: id });
  await call(400, `POST ${at}/members`, { userId: "nobody" });
});

test("only the owner manages a project", async () => {
  const { at, addMember } = await newProject();
  const { call } = await addMember();
  const before = await call(200, `GET ${at}`);
  await call(403, `PATCH ${at}`, { name: "Mine" });
  await call(403, `POST ${at}/members`, { userId: (await signUp()).id });
  await call(403, `DELETE ${at}`);
  assert.deepEqual(await call(200, `GET ${at}`), before);
});

test("outsiders find nothing of a project", async () => {
  const { call, at, addTask } = await newProject();
  const [task, outsider] = [await addTask(), await signUp()];
  for (const [line, body] of requestsInto(at, task, outsider.id))
    await outsider.call(404, line, body);
  assert.deepEqual(await call(200, `GET ${at}/tasks`), listOf(task));
});

test("deleting a project takes its tasks along", async () => {
  const { owner, call, at, addTask } = await newProject();
  const task = await addTask();
  await call(204, `DELETE ${at}`);
  assert.deepEqual(await call(200, "GET /projects"), listOf());
  for (const [line, body] of requestsInto(at, task, owner.id)) await call(404, line, body);
});

test("a task is created with defaults, or with what is given", async () => {
  const { owner, call, project, addTask } = await newProject();
  const fixed = { projectId: project.id, title: "Dig", status: "todo" };
  assertCreated(await addTask({ status: "done" }), {
    ...fixed,
    priority: "medium",
    assigneeId: null,
    dueDate: null,
  });
  const given = { priority: "high", assigneeId: owner.id, dueDate: "2032-02-29" };
  const task = await addTask(given);
  assertCreated(task, { ...fixed, ...given });
  assert.deepEqual(await call(200, `GET /tasks/${task.id}`), task);
});

test("a task's fields are checked, on creation and on change", async () => {
  const { call, at, addTask } = await newProject();
  const task = await addTask();
  const wrong = [
    { title: " " },
    { title: null },
    { priority: "urgent" },
    { assigneeId: (await signUp()).id },
    ...["2031-02-29", "2031-13-01", "2031-01-01T00:00:00Z"].map((dueDate) => ({ dueDate })),
  ];
  await call(400, `POST ${at}/tasks`, {});
  for (const fields of wrong) {
    await call(400, `POST ${at}/tasks`, { title: "Sow", ...fields });
    await call(400, `PATCH /tasks/${task.id}`, { title: "Sow", ...fields });
  }
  assert.deepEqual(await call(200, `GET ${at}/tasks`), listOf(task));
});

test("a member changes a task, and null clears a field", async () => {
  const { addTask, addMember } = await newProject();
  const { id, call } = await addMember();
  const task = await addTask({ priority: "low", assigneeId: id, dueDate: "2031-05-01" });
  const changes = { title: "Sow", assigneeId: null, dueDate: null };
  const changed = await call(200, `PATCH /tasks/${task.id}`, { ...changes, projectId: "x" });
  assert.deepEqual(changed, { ...task, ...changes });
  assert.deepEqual(await call(200, `GET /tasks/${task.id}`), changed);
});

test("the status moves one step at a time", async () => {
  const { call, addTask } = await newProject();
  const at = `/tasks/${(await addTask()).id}`;
  const move = async (status) =>
    assert.equal((await call(200, `PATCH ${at}`, { status })).status, status);
  await call(400, `PATCH ${at}`, { status: "paused" });
  await call(409, `PATCH ${at}`, { status: "done", title: "Sow" });
  for (const status of ["todo", "doing", "done"]) await move(status);
  await call(409, `PATCH ${at}`, { status: "todo" });
  for (const status of ["doing", "todo"]) await move(status);
  assert.equal((await call(200, `GET ${at}`)).title, "Dig");
});

test("a deleted task is gone, and its id is not used again", async () => {
  const { call, at, addTask, addMember } = await newProject();
  const [kept, gone] = [await addTask(), await addTask()];
  await (await addMember()).call(204, `DELETE /tasks/${gone.id}`);
  const next = await addTask();
  for (const method of ["GET", "DELETE"]) await call(404, `${method} /tasks/${gone.id}`);
  assert.deepEqual(await call(200, `GET ${at}/tasks`), listOf(kept, next));
});

test("filters combine", async () => {
  const { owner, call, at, addTask, titles } = await newProject();
  await addTask({ title: "Water beans", priority: "high", assigneeId: owner.id });
  await addTask({ title: "Buy WATER (2 l)" });
  const { id } = await addTask({ title: "Weed", priority: "high" });
  await call(200, `PATCH /tasks/${id}`, { status: "doing" });
  assert.deepEqual(await titles("status=doing"), ["Weed"]);
  assert.deepEqual(await titles("priority=high"), ["Water beans", "Weed"]);
  assert.deepEqual(await titles(`assigneeId=${encodeURIComponent(owner.id)}`), ["Water beans"]);
  assert.deepEqual(await titles("q=wAter"), ["Water beans", "Buy WATER (2 l)"]);
  assert.deepEqual(await titles("q=r%20(2"), ["Buy WATER (2 l)"]);
  assert.deepEqual(await titles("priority=high&status=todo"), ["Water beans"]);
  for (const query of ["status=paused", "priority=urgent"])
    await call(400, `GET ${at}/tasks?${query}`);
});

test("tasks sort by priority and by due date", async () => {
  const { call, at, addTask, titles } = await newProject();
  await addTask({ title: "d", priority: "low" });
  await addTask({ title: "c", priority: "medium", dueDate: "2031-10-01" });
  await addTask({ title: "b", priority: "high", dueDate: "2031-10-01" });
  await addTask({ title: "a", priority: "medium", dueDate: "2031-09-30" });
  assert.deepEqual(await titles("sort=priority"), ["b", "c", "a", "d"]);
  assert.deepEqual(await titles("sort=dueDate"), ["a", "c", "b", "d"]);
  assert.deepEqual(await titles("sort=dueDate&limit=1"), ["a"]);
  assert.deepEqual(await titles(""), ["d", "c", "b", "a"]);
  await call(400, `GET ${at}/tasks?sort=colour`);
});

test("tasks come in pages", async () => {
  const { call, at, addTask } = await newProject();
  const tasks = [];
  for (let n = 0; n < 22; n++) tasks.push(await addTask({ priority: n < 5 ? "low" : "high" }));
  const page = (query, status = 200) => call(status, `GET ${at}/tasks?${query}`);
  assert.deepEqual(await page(""), { items: tasks.slice(0, 20), total: 22 });
  assert.deepEqual(await page("limit=100"), { items: tasks, total: 22 });
  assert.deepEqual(await page("offset=22"), { items: [], total: 22 });
  assert.deepEqual(await page("priority=high&limit=2&offset=3"), {
    items: tasks.slice(8, 10),
    total: 17,
  });
  for (const query of ["limit=0", "limit=101", "limit=1.5", "offset=-1", "offset=x"])
    await page(query, 400);
});

test("members comment on a task", async () => {
  const { owner, call, addTask, addMember } = await newProject();
  const [member, task, other] = [await addMember(), await addTask(), await addTask()];
  const at = `/tasks/${task.id}/comments`;
  const first = await member.call(201, `POST ${at}`, { body: "Très bien ✓", authorId: owner.id });
  assertCreated(first, { taskId: task.id, authorId: member.id, body: "Très bien ✓" });
  const second = await call(201, `POST ${at}`, { body: "Agreed" });
  await call(201, `POST /tasks/${other.id}/comments`, { body: "Elsewhere" });
  for (const body of [undefined, " ", 5]) await call(400, `POST ${at}`, { body });
  assert.deepEqual(await member.call(200, `GET ${at}`), listOf(first, second));
});

test("data outlives a kill, with no password in clear", async () => {
  const { owner, call, at, project, addTask } = await newProject();
  const [{ id }, gone] = [await addTask(), await addTask()];
  const comment = await call(201, `POST /tasks/${id}/comments`, { body: "Kept" });
  await killServer();
  await call(204, `DELETE /tasks/${gone.id}`);
  await killServer();
  const task = await call(200, `PATCH /tasks/${id}`, { status: "doing" });
  await killServer();
  assert.ok(
    !readFileSync(dataFile).includes(owner.account.password),
    "the password is in the file",
  );
  await anyone(200, "POST /auth/login", owner.account);
  assert.deepEqual(await call(200, `GET ${at}`), project);
  assert.deepEqual(await call(200, `GET ${at}/tasks`), listOf(task));
  assert.deepEqual(await call(200, `GET /tasks/${id}/comments`), listOf(comment));
  assert.ok(![id, gone.id].includes((await addTask()).id), "an id is used again");
});

/** A well-formed request for each endpoint that names a project or a task. */
function requestsInto(project, task, userId) {
  return [
    [`GET ${project}`],
    [`PATCH ${project}`, { name: "Mine" }],
    [`POST ${project}/members`, { userId }],
    [`GET ${project}/tasks`],
    [`POST ${project}/tasks`, { title: "Mine" }],
    [`GET /tasks/${task.id}`],
    [`PATCH /tasks/${task.id}`, { title: "Mine" }],
    [`GET /tasks/${task.id}/comments`],
    [`POST /tasks/${task.id}/comments`, { body: "Mine" }],
    [`DELETE /tasks/${task.id}`],
    [`DELETE ${project}`],
  ];
}
