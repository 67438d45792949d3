import type { ProjectFiles } from "@pawl/engine/ports";
import type { Package, PackageJson } from "../package-json.ts";
import { PLAYWRIGHT_CONFIGURATION } from "./direct-tools.ts";
import { openFolder, type Folder } from "./folder.ts";

/** Strings are matched too, so that the `//` of a URL or the `/*` of a glob starts no comment. */
const STRING_OR_COMMENT =
  /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\\.|\/\/.*|\/\*[^]*?\*\//g;
const TAKES_PORT = /\benv(?:\.PORT\b|\[["']PORT["']\])|\bPORT\b[^{}]*\}\s*=\s*process\.env\b/;
const LOCAL_URL =
  /\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):(?:\$\{[^}]*?|["']\s*\+.*?)?(\d{2,5})\b/;

/** The first fixed port in the root's Playwright configuration, or in a member's. */
export async function playwrightPort(
  files: ProjectFiles,
  folder: Folder,
  root: PackageJson,
  members: Package[],
): Promise<number | null> {
  let port = await portIn(folder, root);
  for (const member of members.filter(usesPlaywright)) {
    port ??= await portIn(await openFolder(files, member.folder), member);
  }
  return port;
}

function usesPlaywright({ dependencies, scripts }: PackageJson): boolean {
  return [...dependencies, ...scripts.values()].some((text) => text.includes("playwright"));
}

async function portIn(folder: Folder, { scripts }: PackageJson): Promise<number | null> {
  const named = /playwright test\b.* (?:-c|--config)[ =](?:\.\/)?(\S+)/.exec(
    [...scripts.values()].join("\n"),
  );
  const name = folder.names.find((one) => PLAYWRIGHT_CONFIGURATION.test(one)) ?? named?.[1];
  return name === undefined ? null : fixedPort(await folder.read(name));
}

function fixedPort(source: string): number | null {
  const code = source.replace(STRING_OR_COMMENT, (_, string?: string) => string ?? " ");
  if (TAKES_PORT.test(code)) return null;
  const server = /\bwebServer\b[^]*/.exec(code)?.[0] ?? "";
  const ports = [
    ...valuesOf("port", server, code).map((value) => /\b\d{2,5}\b/.exec(value)?.[0]),
    ...valuesOf("url", server, code).map((value) => LOCAL_URL.exec(value)?.[1]),
    ...valuesOf("baseURL", code, code).map((value) => LOCAL_URL.exec(value)?.[1]),
  ];
  return ports.map(Number).find((port) => port > 0 && port < 65_536) ?? null;
}

/** A property's values in part of the code, with the file's constants filled in. */
function valuesOf(property: string, part: string, code: string): string[] {
  const declarations = code.matchAll(
    /\b(?:const|let|var)\s+(\w+)\s*(?::\s*\w+\s*)?=\s*([^;\n]{1,200})/g,
  );
  const constants = new Map([...declarations].map(([, name, value]) => [name, value]));
  const fill = (text: string): string =>
    text.replace(/(?<![.\w/])\w+/g, (word) => constants.get(word) ?? word);
  const pattern = new RegExp(`[{,]\\s*${property}\\s*(?::\\s*([^,\\n]{1,200})|(?=[,}]))`, "g");
  // Twice, for a URL that is a constant and has a constant port.
  return [...part.matchAll(pattern)].map(([, value = property]) => fill(fill(value)));
}
