import { verifyWebhook } from "@pawl/forges";
import type { Environment } from "@pawl/process";
import { Refusal } from "./refusal.ts";

export type ForgeDelivery = Parameters<typeof verifyWebhook>[0];

/**
 * The address of the repository that a signed delivery is about, if any. The secret is not the one
 * that signs news, since every receiver of news knows that.
 */
export function repositoryIn(delivery: ForgeDelivery, env: Environment): string | null {
  const hook = verifyWebhook(delivery, env.PAWL_FORGE_WEBHOOK_SECRET?.trim() ?? "");
  if (hook) return hook.repository?.url ?? null;
  throw new Refusal(
    "forbidden",
    "The delivery is not signed with this server's secret.",
    "Start the server with PAWL_FORGE_WEBHOOK_SECRET, and give the forge's webhook the same secret.",
  );
}
