// A dependency's install script may generate code from the project's files. It leaves that in a
// hidden folder among the packages, as Prisma does with `node_modules/.prisma`.

/** At the top of `node_modules`, or beside a package in the store of pnpm, Bun or Yarn. */
const hiddenFolder =
  /^(?:(?!node_modules\/)[^/]+\/)*node_modules\/(?:\.\w+\/[^/]+\/node_modules\/)?(\.[^/]+)$/;
/** Package managers' own folders, npm's retired packages, and caches, which check their sources. */
const notGenerated =
  /^\.(?:bin|bun|deno|store|tmp|(?:pnpm|yarn|ignored|old|vite).*|.*cache|.+-[A-Za-z\d]{8})$/;
const knownInputs = new Map([[".prisma", ["**/*.prisma", "**/prisma.config.*"]]]);

/** Whether an install's script, and not its package manager, made this folder. */
export function isPlanted(folder: string): boolean {
  const name = hiddenFolder.exec(folder)?.[1];
  return name !== undefined && !notGenerated.test(name);
}

/** Globs of the files that such a folder may follow from. */
export function inputsOf(folder: string): string[] {
  return knownInputs.get(folder.slice(folder.lastIndexOf("/") + 1)) ?? ["**"];
}
