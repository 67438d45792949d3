import type { Finding, GuardedChange } from "@pawl/engine";

export async function guard(_change: GuardedChange): Promise<Finding[]> {
  return [];
}
