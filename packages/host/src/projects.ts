import path from "node:path";
import {
  deleteProject,
  findProject,
  insertProject,
  listProjects,
  markProject,
  projectOf,
  type ProjectRow,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Parts } from "./parts.ts";
import { nullIfKnown, openFollowed } from "./select.ts";
import { listTokens, markRevoked } from "./store/tokens.ts";

/** A repository that may be run over HTTP. */
export interface Project {
  name: string;
  path: string;
  createdAt: string;
}

export interface Projects {
  /** By default it is named after its folder. */
  add(folder: string, name?: string): Promise<Project>;
  list(): Project[];
  /** If a project has been moved to this folder, its runs and its name follow it. */
  follow(folder: string): Promise<void>;
  /** Its runs and files stay. Tokens that were limited to it are revoked. */
  remove(name: string): void;
}

export function projectsOf(parts: Parts): Projects {
  const { store, clock } = parts;
  return {
    async add(folder, given) {
      const { root, commonDir } = await openFollowed(parts, folder);
      const name = given ?? path.basename(root);
      if (!/^[a-z\d][\w.-]{0,63}$/i.test(name)) {
        throw new PawlError(
          "usage",
          `A project cannot be named ${JSON.stringify(name)}.`,
          "Give --name up to 64 letters, digits, dots, dashes and underscores, starting with a letter or digit.",
        );
      }
      await markProject(parts, commonDir);
      return store.write(() => {
        const known = findProject(store, name) ?? projectOf(store, commonDir);
        if (known?.name === name && known.checkout === root) return asProject(known);
        if (known) {
          throw new PawlError(
            "usage",
            `${known.checkout} is registered as ${known.name} already.`,
            `A repository has one name, and a name one repository. \`pawl project remove ${known.name}\` frees both.`,
          );
        }
        const row = { name, checkout: root, repository: commonDir, createdAt: clock() };
        insertProject(store, row);
        return asProject(row);
      });
    },
    async follow(folder) {
      await openFollowed(parts, folder).catch(nullIfKnown);
    },
    list: () => listProjects(store).map(asProject),
    remove: (name) =>
      store.write(() => {
        if (!findProject(store, name)) throw noSuchProject(name);
        deleteProject(store, name);
        // The name may be given to another repository.
        for (const { id, project, revokedAt } of listTokens(store))
          if (project === name && revokedAt === null) markRevoked(store, id, clock());
      }),
  };
}

export function noSuchProject(name: string): PawlError {
  return new PawlError(
    "usage",
    `There is no project ${JSON.stringify(name)}.`,
    "`pawl project list` shows them, and `pawl project add PATH --name NAME` registers one.",
  );
}

function asProject({ name, checkout, createdAt }: ProjectRow): Project {
  return { name, path: checkout, createdAt: new Date(createdAt).toISOString() };
}
