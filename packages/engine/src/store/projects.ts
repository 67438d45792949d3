import { eq } from "drizzle-orm";
import { projects } from "./shared-schema.ts";
import type { Store } from "./store.ts";

export type ProjectRow = typeof projects.$inferSelect;

export function listProjects(store: Store): ProjectRow[] {
  return store.db.select().from(projects).orderBy(projects.name).all();
}

export function findProject(store: Store, name: string): ProjectRow | undefined {
  return store.db.select().from(projects).where(eq(projects.name, name)).get();
}

export function projectOf(store: Store, repository: string): ProjectRow | undefined {
  return store.db.select().from(projects).where(eq(projects.repository, repository)).get();
}

export function insertProject(store: Store, row: ProjectRow): void {
  store.run(store.db.insert(projects).values(row));
}

export function updateProject(store: Store, name: string, changes: Partial<ProjectRow>): void {
  store.run(store.db.update(projects).set(changes).where(eq(projects.name, name)));
}

export function deleteProject(store: Store, name: string): void {
  store.run(store.db.delete(projects).where(eq(projects.name, name)));
}
