import { fieldsOf, isText } from "./fields.mjs";
import { listOf } from "./http.mjs";
import { insert, tables } from "./store.mjs";
import { visibleTask } from "./tasks.mjs";

export const commentRoutes = {
  "POST /tasks/:id/comments"({ user, id, body }) {
    const task = visibleTask(user, id);
    const fields = fieldsOf(body, { body: isText });
    return [201, insert("comments", { taskId: task.id, authorId: user.id, ...fields })];
  },

  "GET /tasks/:id/comments"({ user, id }) {
    const task = visibleTask(user, id);
    return [200, listOf(tables.comments.filter(({ taskId }) => taskId === task.id))];
  },
};
