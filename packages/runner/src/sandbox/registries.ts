import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { words } from "@pawl/contents";
import {
  newMarker,
  replaceFile,
  supervise,
  type Environment,
  type ProcessSpec,
} from "@pawl/process";

/** Where this machine's package managers fetch from. */
export interface Registries {
  /** Each domain includes its port. */
  domains: string[];
  /** Variables that name the registries inside the sandbox, where the user's settings may be hidden. */
  env: Environment;
}

const namingVariables = words(`
  COREPACK_NPM_REGISTRY YARN_NPM_REGISTRY_SERVER
  PIP_INDEX_URL UV_DEFAULT_INDEX UV_INDEX_URL JSR_URL
`);
const timeoutMs = 20_000;

/** Asks in the user's checkout, since a worktree's settings are the agent's to write. */
export async function findRegistries(checkout: string, env: Environment): Promise<Registries> {
  const ask = async (command: ProcessSpec["command"]): Promise<string> => {
    const { signal } = new AbortController();
    const { stdoutTail } = await supervise({
      command,
      cwd: checkout,
      env: { ...env, COLUMNS: "1000", GOTOOLCHAIN: "local", npm_config_update_notifier: "false" },
      supervision: { marker: newMarker(), logFile: "/dev/null", signal, timeoutMs },
    });
    return stdoutTail;
  };
  const names = await readdir(checkout).catch((): string[] => []);
  // These start slowly, so they are asked only in a project of theirs.
  const askIf = async (manifest: RegExp, command: ProcessSpec["command"]): Promise<string> =>
    names.some((name) => manifest.test(name)) ? ask(command) : "";
  const [npm, pipHelp, go, ...others] = await Promise.all([
    ask(["npm", "config", "get", "registry", "--workspaces=false"]),
    ask(["pip3", "download", "--help"]),
    ask(["go", "env", "GOPROXY"]),
    askIf(/\.(?:slnx?|[cf]sproj)$/, ["dotnet", "nuget", "list", "source", "--format", "short"]),
    askIf(/^composer\.json$/, ["composer", "--no-plugins", "config", "repositories"]),
    gemSources(checkout),
  ]);
  const pip = /--index-url.*?\(default (\S+)\)/s.exec(pipHelp)?.[1];
  // Composer answers in JSON, with its slashes escaped.
  const named = others.map((text) => text.replaceAll("\\/", "/").replaceAll('"', " "));
  const variables = namingVariables.map((name) => env[name]);
  const addresses = [npm, pip, go, ...named, ...variables].flatMap(urlsIn);
  const [registry] = urlsIn(npm);
  return {
    domains: [...new Set(addresses.map(hostAndPort))],
    env: registry ? { npm_config_registry: registry.origin + registry.pathname } : {},
  };
}

async function gemSources(checkout: string): Promise<string> {
  const gemfile = await readFile(path.join(checkout, "Gemfile"), "utf8").catch(() => "");
  return (gemfile.match(/(?<=^source[ (]+["'])[^"']+/gm) ?? []).join(" ");
}

/** The registry that the checkout's own `.npmrc` names, without credentials; empty if there is none. */
export async function readProjectRegistry(checkout: string): Promise<string> {
  const settings = await readFile(path.join(checkout, ".npmrc"), "utf8").catch(() => "");
  const [, value = ""] = [...settings.matchAll(/^\s*registry\s*=(.*)$/gm)].at(-1) ?? [];
  return value.trim().replace(/\/\/[^/]*@/, "//");
}

/** Makes npm use the project's registry in a folder that lacks its files, such as a mirror. */
export async function writeProjectRegistry(folder: string, registry: string): Promise<void> {
  if (registry === (await readProjectRegistry(folder))) return;
  // npm reads a project's settings beside the nearest manifest.
  await writeFile(path.join(folder, "package.json"), "{}\n");
  replaceFile(path.join(folder, ".npmrc"), registry && `registry=${registry}\n`);
}

export function urlsIn(text = ""): URL[] {
  const words = text.match(/https?:\/\/[^\s,|]+/g) ?? [];
  return words.filter((word) => URL.canParse(word)).map((word) => new URL(word));
}

export function hostAndPort({ hostname, port, protocol }: URL): string {
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}
