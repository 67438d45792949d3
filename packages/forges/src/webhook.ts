import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import type { ForgeKind } from "@pawl/engine/ports";
import { tryOr } from "@pawl/errors";

export interface Delivery {
  header(name: string): string | null | undefined;
  /** The bytes as they arrived. */
  body: Uint8Array;
}

export interface Hook {
  kind: ForgeKind;
  /** Null for an event that is about none. `url` is to be compared with `ForgeRepository.url`. */
  repository: { name: string; url: string } | null;
}

interface Payload {
  repository?: { full_name?: unknown; html_url?: unknown };
  project?: { path_with_namespace?: unknown; web_url?: unknown };
}

/** Null unless the sender knows the secret. A delivery can be replayed, so take it only as a reason to look. */
export function verifyWebhook(delivery: Delivery, secret: string): Hook | null {
  const signature = createHmac("sha256", secret).update(delivery.body).digest("hex");
  // Gitea sends GitHub's header as well, so it comes first. GitLab sends the secret itself.
  const proofs = [
    ["gitea", "x-gitea-signature", signature],
    ["gitea", "x-forgejo-signature", signature],
    ["github", "x-hub-signature-256", `sha256=${signature}`],
    ["gitlab", "x-gitlab-token", secret],
  ] as const;
  const proof = proofs.find(([, name, expected]) => isSame(delivery.header(name) ?? "", expected));
  if (secret === "" || proof === undefined) return null;

  const text = new TextDecoder().decode(delivery.body);
  const json = text.startsWith("payload=") ? new URLSearchParams(text).get("payload") : text;
  const payload = tryOr(null, () => JSON.parse(json ?? "") as Payload | null);
  const name = payload?.project?.path_with_namespace ?? payload?.repository?.full_name;
  const url = payload?.project?.web_url ?? payload?.repository?.html_url;
  const isNamed = typeof name === "string" && typeof url === "string";
  return { kind: proof[0], repository: isNamed ? { name, url } : null };
}

function isSame(given: string, expected: string): boolean {
  const hash = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(hash(given), hash(expected));
}
