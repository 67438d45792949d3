import path from "node:path";
import type { ClusterSettings } from "@pawl/host/service";
import { InvalidArgumentError, Option, type Command } from "commander";

export interface TemporalFlags {
  temporal: string;
  temporalNamespace: string;
  temporalTls?: boolean;
  temporalCa?: string;
  temporalCert?: string;
  temporalKey?: string;
}

export function addTemporalOptions(
  command: Command,
  { isRequired }: { isRequired: boolean },
): Command {
  const purpose = isRequired ? "where Temporal listens" : "feed workers through the Temporal there";
  return command
    .addOption(
      new Option("--temporal <host:port>", `${purpose}; an API key goes in TEMPORAL_API_KEY`)
        .argParser(hostAndPort)
        .makeOptionMandatory(isRequired),
    )
    .option("--temporal-namespace <name>", "its namespace", "default")
    .option("--temporal-tls", "speak TLS to it, as an API key and the next three do")
    .option("--temporal-ca <file>", "the certificate to trust it by")
    .option("--temporal-cert <file>", "a client certificate")
    .option("--temporal-key <file>", "that certificate's key");
}

export function temporalTarget(flags: TemporalFlags): Omit<ClusterSettings, "workerTimeoutMs"> {
  const [ca, cert, key] = [flags.temporalCa, flags.temporalCert, flags.temporalKey].map(
    (file) => file && path.resolve(file),
  );
  const tls = (flags.temporalTls ?? ca ?? cert ?? key) ? { ca, cert, key } : null;
  return { address: flags.temporal, namespace: flags.temporalNamespace, tls };
}

function hostAndPort(text: string): string {
  const port = Number(/^(?:[\w.-]+|\[[\da-f:]+\]):(\d{1,5})$/i.exec(text)?.[1]);
  if (!(port >= 1 && port <= 65_535))
    throw new InvalidArgumentError("Give a host and a port, such as 127.0.0.1:7233.");
  return text;
}
