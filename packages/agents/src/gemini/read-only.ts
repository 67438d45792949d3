import path from "node:path";
import { withoutOptions } from "../user-args.ts";

export const approvalOptions = ["--approval-mode", "--yolo", "-y"];

const policyFile = "read-only.toml";

export const readOnlyFiles = {
  [policyFile]: `[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
toolName = ["read_file", "glob", "grep_search", "list_directory"]
decision = "allow"
priority = 999
`,
};

/** The default mode alone would leave whatever the user's settings allow. This policy outranks them. */
export function readOnlyArgs(args: string[], scratch: string): string[] {
  return [
    "--approval-mode=default",
    `--admin-policy=${path.join(scratch, policyFile)}`,
    ...withoutOptions(args, [...approvalOptions, "--allowed-tools", "--admin-policy", "--policy"]),
  ];
}
