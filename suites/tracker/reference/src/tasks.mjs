import { fieldsOf, isDay, isString, isText, oneOf } from "./fields.mjs";
import { visibleProject } from "./projects.mjs";
import { Refusal } from "./refusal.mjs";
import { find, insert, remove, tables, update } from "./store.mjs";

const statuses = ["todo", "doing", "done"];
const priorities = ["high", "medium", "low"];
const defaults = { priority: "medium", assigneeId: null, dueDate: null };

export const taskRoutes = {
  "POST /projects/:id/tasks"({ user, id, body }) {
    const fields = fieldsOf(body, rulesIn(visibleProject(user, id)), defaults);
    return [201, insert("tasks", { projectId: id, status: "todo", ...fields })];
  },

  "GET /projects/:id/tasks"({ user, id, query }) {
    const project = visibleProject(user, id);
    const tasks = tables.tasks.filter(({ projectId }) => projectId === project.id);
    return [200, search(tasks, query)];
  },

  "GET /tasks/:id": ({ user, id }) => [200, visibleTask(user, id)],

  "PATCH /tasks/:id"({ user, id, body }) {
    const task = visibleTask(user, id);
    const rules = { ...rulesIn(find("projects", task.projectId)), status: oneOf(statuses) };
    const fields = fieldsOf(body, rules, task);
    const steps = Math.abs(statuses.indexOf(fields.status) - statuses.indexOf(task.status));
    if (steps > 1) throw new Refusal("conflict", "The status moves one step at a time.");
    return [200, update(task, fields)];
  },

  "DELETE /tasks/:id"({ user, id }) {
    remove("tasks", visibleTask(user, id).id);
    return [204];
  },
};

export function visibleTask(user, id) {
  const task = find("tasks", id);
  visibleProject(user, task?.projectId);
  return task;
}

const rulesIn = (project) => ({
  title: isText,
  priority: oneOf(priorities),
  assigneeId: oneOf([null, ...project.memberIds]),
  dueDate: (value) => value === null || isDay(value),
});

const ranks = {
  priority: (task) => priorities.indexOf(task.priority),
  dueDate: (task) => (task.dueDate === null ? Number.MAX_SAFE_INTEGER : Date.parse(task.dueDate)),
};

const queryRules = {
  status: oneOf([undefined, ...statuses]),
  priority: oneOf([undefined, ...priorities]),
  sort: oneOf([undefined, ...Object.keys(ranks)]),
  q: isString,
  limit: (value) => /^\d+$/.test(value) && value >= 1 && value <= 100,
  offset: (value) => /^\d+$/.test(value),
};

function search(tasks, query) {
  const { q, sort, limit, offset } = fieldsOf(query, queryRules, { q: "", limit: 20, offset: 0 });
  const filters = ["status", "priority", "assigneeId"].filter((name) => name in query);
  const found = tasks
    .filter((task) => filters.every((name) => task[name] === query[name]))
    .filter((task) => task.title.toLowerCase().includes(q.toLowerCase()));
  if (sort) found.sort((a, b) => ranks[sort](a) - ranks[sort](b));
  return { items: found.slice(Number(offset)).slice(0, Number(limit)), total: found.length };
}
