import type { Environment } from "@pawl/process";
import { inHome } from "../needs.ts";

const otherSignIns =
  /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_(OAUTH_TOKEN|USE_(BEDROCK|VERTEX|FOUNDRY)))$/;

/**
 * On macOS, Claude Code keeps and renews its login in the keychain. If it has another way to sign
 * in, the keychain stays hidden.
 */
export function keychainOf(env: Environment, platform: string = process.platform): string[] {
  const hasOther = Object.entries(env).some(([name, value]) => value && otherSignIns.test(name));
  return platform === "darwin" && !hasOther ? [inHome(env, "Library/Keychains")] : [];
}
