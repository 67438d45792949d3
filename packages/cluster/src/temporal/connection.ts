import { readFile } from "node:fs/promises";
import type { ClusterSettings } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import type { TLSConfig } from "@temporalio/worker";

export type TemporalTarget = Pick<ClusterSettings, "address" | "namespace" | "tls">;

export interface ConnectionOptions {
  address: string;
  tls: TLSConfig | false;
  apiKey?: string;
}

/** An API key turns TLS on, so that it is never sent in the clear. */
export async function connectionOptions(
  { address, tls }: TemporalTarget,
  env: Environment,
): Promise<ConnectionOptions> {
  const apiKey = env.TEMPORAL_API_KEY?.trim() || undefined;
  if (tls === null && apiKey === undefined) return { address, tls: false };
  const [ca, crt, key] = await Promise.all([tls?.ca, tls?.cert, tls?.key].map(readPem));
  if ((crt === undefined) !== (key === undefined))
    throw new PawlError(
      "usage",
      "A client certificate and its key go together.",
      "Give both --temporal-cert and --temporal-key.",
    );
  return {
    address,
    apiKey,
    tls: { serverRootCACertificate: ca, clientCertPair: crt && key && { crt, key } },
  };
}

async function readPem(file: string | undefined): Promise<Buffer | undefined> {
  if (file === undefined) return undefined;
  const cure = "Name a PEM file that you can read.";
  const bytes = await readFile(file).catch((cause: NodeJS.ErrnoException) => {
    throw new PawlError("usage", `Cannot read ${file} (${cause.code}).`, cure, { cause });
  });
  if (!bytes.includes("-----BEGIN "))
    throw new PawlError("usage", `${file} holds no certificate or key.`, cure);
  return bytes;
}
