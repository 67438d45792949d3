import { createServer } from "node:http";
import { commentRoutes } from "./src/comments.mjs";
import { handlerFor } from "./src/http.mjs";
import { projectRoutes } from "./src/projects.mjs";
import { taskRoutes } from "./src/tasks.mjs";
import { authenticate, userRoutes } from "./src/users.mjs";

const routes = { ...userRoutes, ...projectRoutes, ...taskRoutes, ...commentRoutes };

createServer(handlerFor(routes, authenticate)).listen(Number(process.env.PORT), "127.0.0.1");
