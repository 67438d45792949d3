import { words } from "@pawl/contents";
import type { AgentTraits, Workspace } from "@pawl/engine/ports";
import { withoutGitLocation } from "@pawl/git";
import type { Environment } from "@pawl/process";

/** These credentials could push, merge and label issues, which only Pawl may do, or take the workers' jobs. */
const usuallyDropped = [
  "GH_TOKEN",
  "GITHUB_TOKEN",
  "GH_ENTERPRISE_TOKEN",
  "GITHUB_ENTERPRISE_TOKEN",
  "GITEA_TOKEN",
  "GITLAB_TOKEN",
  "LINEAR_API_KEY",
  "JIRA_URL",
  "JIRA_EMAIL",
  "JIRA_API_TOKEN",
  "TEMPORAL_API_KEY",
];

/** Whoever holds them can steer every run on the host, or speak in its name or its forge's. */
const neverInherited = ["PAWL_TOKEN", "PAWL_WEBHOOK_SECRET", "PAWL_FORGE_WEBHOOK_SECRET"];
/** A Pawl token is dropped whatever variable holds it. */
const holdsToken = /pawl_[0-9a-f]{8}_[\w-]{43}/;

/** In a sandbox: what programs need to find their tools and the network, and an outer Pawl's markers. */
const sandboxBase = words(`
  PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE LC_*
  CI NO_COLOR DO_NOT_TRACK XDG_*_HOME GIT_CONFIG_NOSYSTEM
  SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS *_CA_BUNDLE
  HTTP_PROXY HTTPS_PROXY NO_PROXY http_proxy https_proxy no_proxy
  npm_config_registry NPM_CONFIG_REGISTRY COREPACK_NPM_REGISTRY
  YARN_NPM_REGISTRY_SERVER PIP_INDEX_URL UV_DEFAULT_INDEX UV_INDEX_URL
  GOPROXY GOSUMDB GOFLAGS GOROOT GOTOOLCHAIN RUSTUP_HOME JAVA_HOME
  DOTNET_ROOT DOTNET_CLI_TELEMETRY_OPTOUT GEM_HOME GEM_PATH RBENV_ROOT JSR_URL
  VOLTA_HOME ASDF_DATA_DIR PYENV_ROOT PLAYWRIGHT_BROWSERS_PATH PAWL_BROWSER
  PAWL_MARK_*
`);

/** What an agent inherits of the user's environment; without `agent`, what setup and rungs do. */
export function inheritedEnvironment(
  env: Environment,
  { env: { pass, drop }, sandbox }: Pick<Workspace, "env" | "sandbox">,
  agent?: AgentTraits,
): Environment {
  const billing = agent?.billingVariables ?? [];
  const chosen = sandbox ? [...sandboxBase, ...(agent?.needs(env).variables ?? [])] : ["*"];
  const isUsual = (name: string): boolean =>
    billing.includes(name) || (isAmong(chosen, name) && !usuallyDropped.includes(name));
  const isInherited = (name: string): boolean =>
    !neverInherited.includes(name) &&
    !holdsToken.test(env[name] ?? "") &&
    (isAmong(pass, name) || (isUsual(name) && !isAmong(drop, name)));
  const inherited = Object.fromEntries(
    Object.entries(withoutGitLocation(env)).filter(([name]) => isInherited(name)),
  );
  const own = agent?.forgeTokenVariable;
  if (own === undefined) return inherited;
  // Under its usual name, the token would reach the agent's commands, and `gh` among them.
  for (const name of billing.filter((one) => usuallyDropped.includes(one))) {
    if (inherited[name]) inherited[own] ||= inherited[name];
    if (!isAmong(pass, name)) delete inherited[name];
  }
  return inherited;
}

export function isAmong(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name));
}
