import type { Environment } from "@pawl/process";

export interface Vendor {
  /** In order of precedence. */
  keyVariables: readonly [string, ...string[]];
  addressVariable: string;
  address: string;
  version: string;
  /** Many servers speak its protocol, at any path, and some need no key. */
  hasCompatibleServers: boolean;
}

const openai: Vendor = {
  keyVariables: ["OPENAI_API_KEY"],
  addressVariable: "OPENAI_BASE_URL",
  address: "https://api.openai.com",
  version: "v1",
  hasCompatibleServers: true,
};

/** By the prefix of `--model`. */
export const vendors = {
  google: {
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"],
    addressVariable: "GOOGLE_GEMINI_BASE_URL",
    address: "https://generativelanguage.googleapis.com",
    version: "v1beta",
    hasCompatibleServers: false,
  },
  anthropic: {
    keyVariables: ["ANTHROPIC_API_KEY"],
    addressVariable: "ANTHROPIC_BASE_URL",
    address: "https://api.anthropic.com",
    version: "v1",
    hasCompatibleServers: false,
  },
  openai,
  "openai-responses": openai,
} satisfies Record<string, Vendor>;

export interface Model {
  prefix: keyof typeof vendors;
  vendor: Vendor;
  name: string;
}

/** The name may hold slashes of its own, as in `openai/qwen/qwen3-coder`. */
export function parseModel(model: string | undefined): Model | null {
  const [, first = "", name = ""] = /^([^/]+)\/(.+)$/.exec(model ?? "") ?? [];
  if (!Object.hasOwn(vendors, first)) return null;
  const prefix = first as Model["prefix"];
  return { prefix, vendor: vendors[prefix], name };
}

export function keyOf(vendor: Vendor, env: Environment): string | undefined {
  return vendor.keyVariables.map((name) => env[name]?.trim()).find(Boolean);
}

/** The API's address with its version, whether or not the variable has one. Null if it is not a web address. */
export function addressOf(vendor: Vendor, env: Environment): URL | null {
  const given = env[vendor.addressVariable] || vendor.address;
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given)) return null;
  const address = new URL(given);
  const path = address.pathname.replace(/\/+$/, "");
  const version = vendor.hasCompatibleServers ? /\/v\d\w*(\/|$)/ : /\/v\d\w*$/;
  address.pathname = version.test(path) ? path : `${path}/${vendor.version}`;
  return address;
}

export function isCompatibleServer(vendor: Vendor, address: URL): boolean {
  return vendor.hasCompatibleServers && address.origin !== vendor.address;
}
