import { fieldsOf, isString, isText } from "./fields.mjs";
import { listOf } from "./http.mjs";
import { Refusal } from "./refusal.mjs";
import { find, insert, remove, tables, update } from "./store.mjs";

const rules = { name: isText, description: isString };

export const projectRoutes = {
  "POST /projects"({ user, body }) {
    const fields = fieldsOf(body, rules, { description: "" });
    return [201, insert("projects", { ...fields, ownerId: user.id, memberIds: [user.id] })];
  },

  "GET /projects"({ user }) {
    return [200, listOf(tables.projects.filter(({ memberIds }) => memberIds.includes(user.id)))];
  },

  "GET /projects/:id": ({ user, id }) => [200, visibleProject(user, id)],

  "PATCH /projects/:id"({ user, id, body }) {
    const project = ownedProject(user, id);
    return [200, update(project, fieldsOf(body, rules, project))];
  },

  "DELETE /projects/:id"({ user, id }) {
    remove("projects", ownedProject(user, id).id);
    return [204];
  },

  "POST /projects/:id/members"({ user, id, body }) {
    const project = ownedProject(user, id);
    const { userId } = fieldsOf(body, { userId: (value) => find("users", value) });
    if (project.memberIds.includes(userId)) throw new Refusal("conflict", "Already a member.");
    return [200, update(project, { memberIds: [...project.memberIds, userId] })];
  },
};

export function visibleProject(user, id) {
  const project = find("projects", id);
  if (!project?.memberIds.includes(user.id)) throw new Refusal("not_found", "Not found.");
  return project;
}

function ownedProject(user, id) {
  const project = visibleProject(user, id);
  if (project.ownerId !== user.id) throw new Refusal("forbidden", "Only the owner may do that.");
  return project;
}
