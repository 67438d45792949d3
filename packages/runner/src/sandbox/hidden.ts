import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { words } from "@pawl/contents";
import type { Environment } from "@pawl/process";

const inHome = words(`
  .ssh .gnupg .netrc .git-credentials .git-credential-cache .password-store
  .aws .azure .kube .docker .oci .terraform.d .vault-token .pgpass
  .pypirc .cargo/credentials .cargo/credentials.toml .gem/credentials
  .m2/settings-security.xml .composer/auth.json .bundle/config
  .claude .claude.json .codex .gemini .copilot .cursor .amp
  .bash_history .zsh_history .mozilla .colima .lima .orbstack .1password
  Library/Keychains
`);
const inConfig = words(`
  gh hub glab-cli git/credentials gcloud doctl rclone op containers composer/auth.json
  github-copilot opencode cursor amp google-chrome chromium
`);
const inData = ["keyrings", "opencode", "amp"];
const namedBy = words(`
  SSH_AUTH_SOCK XDG_RUNTIME_DIR GNUPGHOME GH_CONFIG_DIR DOCKER_CONFIG
  AWS_SHARED_CREDENTIALS_FILE GOOGLE_APPLICATION_CREDENTIALS CLOUDSDK_CONFIG
  AZURE_CONFIG_DIR KUBECONFIG CLAUDE_CONFIG_DIR CODEX_HOME COPILOT_HOME
`);
/** These also say where packages come from, so they are only hidden if they hold a credential. */
const packageSettings = words(`
  .npmrc .yarnrc.yml .bunfig.toml .config/pip/pip.conf
  .m2/settings.xml .gradle/gradle.properties .nuget/NuGet/NuGet.Config
`);
const credential = /auth|token|password|:\/\/[^/\s]+@/i;

/** Where the user's credentials and every agent's sign-in are usually kept. */
export async function credentialPaths(env: Environment): Promise<string[]> {
  const home = homeOf(env);
  const under = (folders: (string | undefined)[], names: string[]): string[] =>
    folders.flatMap((folder) => (folder ? names.map((name) => path.join(folder, name)) : []));
  const settings = under([home], packageSettings);
  const texts = await Promise.all(settings.map((file) => readFile(file, "utf8").catch(() => "")));
  return [
    ...under([home], inHome),
    ...under([path.join(home, ".config"), env.XDG_CONFIG_HOME], inConfig),
    ...under([path.join(home, ".local/share"), env.XDG_DATA_HOME], inData),
    ...under([path.join(home, ".cache"), env.XDG_CACHE_HOME], ["git/credential"]),
    ...under([env.GEMINI_CLI_HOME], [".gemini"]),
    ...namedBy.flatMap((name) => env[name]?.split(path.delimiter) ?? []),
    ...settings.filter((_, index) => credential.test(texts[index] ?? "")),
  ].filter((file) => path.isAbsolute(file));
}

export function homeOf(env: Environment): string {
  return env.HOME || homedir();
}
