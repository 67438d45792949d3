import {
  findServer,
  liveServer,
  releaseHolder,
  renewServer,
  saveServer,
  thisProcess,
  type ServerRow,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Parts } from "../parts.ts";
import type { ServiceLog } from "./log.ts";

/** A Pawl home has one server. */
export interface ServerLease {
  announce(url: string): void;
  leave(): void;
}

const leaseMs = 30_000;

export function takeServerLease(
  { store, home, clock }: Parts,
  settings: Pick<ServerRow, "limits" | "cluster">,
  log: ServiceLog,
): ServerLease {
  const holder = thisProcess();
  const save = (url: string | null): void =>
    saveServer(store, { ...settings, holder, url, leaseUntil: clock() + leaseMs });
  store.write(() => {
    const other = liveServer(store)?.holder;
    if (other) {
      const wait =
        other.host === holder.host
          ? ""
          : ` If it has just died, try again in ${leaseMs / 1000} seconds.`;
      throw new PawlError(
        "environment",
        `Process ${other.pid} on ${other.host} is already the server of ${home.dir}.`,
        `Use that one, stop it, or set PAWL_HOME to another folder.${wait}`,
      );
    }
    const last = findServer(store);
    if (last) releaseHolder(store, last.holder);
    save(null);
  });

  const timer = setInterval(() => {
    try {
      renewServer(store, holder, clock() + leaseMs);
    } catch (error) {
      log.error({ err: error }, "could not renew the lease");
    }
  }, leaseMs / 3).unref();
  return {
    announce: save,
    leave() {
      clearInterval(timer);
      saveServer(store, null);
    },
  };
}
