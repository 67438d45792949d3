import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import type { ClusterSettings, HostLimits } from "@pawl/engine";
import { loadUserConfig, parseFlags } from "../config/index.ts";
import { hostOf, type Host, type HostOptions } from "../host.ts";
import { NewsSender } from "../news/sender.ts";
import { signer } from "../news/deliver.ts";
import { openParts } from "../parts.ts";
import { authenticate, type Caller } from "../tokens.ts";
import { openCluster, type Cluster } from "./cluster.ts";
import { CallerView } from "./caller-view.ts";
import { Feed } from "./feed.ts";
import { figuresOf, type Figures } from "./figures.ts";
import { repositoryIn, type ForgeDelivery } from "./forge-webhook.ts";
import { Intake } from "./intake.ts";
import type { ServiceLog } from "./log.ts";
import { Operations } from "./operations.ts";
import { takeServerLease } from "./server-lease.ts";
import { Shipper } from "./shipper.ts";
import { Supervisor } from "./supervisor.ts";
import { TrackerWatch } from "./tracker-watch.ts";

export interface ServiceOptions extends HostOptions {
  /** They beat those in the user's configuration. */
  limits: HostLimits;
  /** How many runs may be queued or under way. */
  maxRuns: number;
  log: ServiceLog;
  /** Without it, it feeds no workers. */
  cluster?: ClusterSettings;
  /** It is only there for this run's dashboard: it sets no limits of its own and resumes nothing unasked. */
  forRun?: string;
}

/** The host as a server: it takes runs in, carries them out, and tells of them. One per Pawl home. */
export interface Service {
  readonly host: Host;
  readonly feed: Feed;
  readonly operations: Operations;
  readonly limits: HostLimits;
  readonly cluster: Cluster | null;
  /** Begins to work. Gives the admin token if one had to be made. */
  start(url: string): string | null;
  authenticate(token: string): Caller | null;
  viewFor(caller: Caller): CallerView;
  /** One pass of shipping, which goes on if its caller leaves. */
  ship: Shipper["once"];
  /** Has the runs that a signed delivery may concern ship sooner. Throws for any other. */
  hearForge(delivery: ForgeDelivery): void;
  figures(): Figures;
  /** Interrupts its runs, which the next start resumes. The database stays open until `lastUse` is over. */
  close(lastUse?: Promise<unknown>): Promise<void>;
}

export async function openService(options: ServiceOptions): Promise<Service> {
  const { log } = options;
  const env = options.env ?? process.env;
  const asked = parseFlags({ host: options.limits }).host ?? {};
  const given = Object.entries(asked).filter(([, limit]) => limit !== undefined);
  const usual = { slots: 8, verifySlots: Math.max(2, availableParallelism()) };
  const limits = {
    ...(options.forRun ? {} : usual),
    ...(await loadUserConfig(env)).host,
    ...Object.fromEntries(given),
  };

  const parts = await openParts(options.home, env);
  // Made now, so that a receiver can be given the secret before the first news.
  signer(parts);
  const cluster = options.cluster ? await openCluster(parts, options.cluster, log) : null;
  const lease = takeServerLease(parts, { limits, cluster: options.cluster ?? null }, log);
  // What a killed server was sending or taking is sent again.
  if (cluster) await rm(parts.home.inTransit, { recursive: true, force: true });
  const host = hostOf(parts);
  const intake = new Intake(parts, options.maxRuns);
  const shipper = new Shipper(parts, log);
  const operations = new Operations(host, shipper, log);
  const feed = new Feed(
    parts.store,
    (runId) => shipper.look(runId),
    (error) => log.error({ err: error }, "could not read events"),
  );
  let supervisor: Supervisor | undefined;
  let sender: NewsSender | undefined;
  let trackers: TrackerWatch | undefined;

  return {
    host,
    feed,
    operations,
    limits,
    cluster,
    start(url) {
      lease.announce(url);
      const since = options.forRun ? parts.clock() : 0;
      supervisor = new Supervisor(parts, log, since);
      shipper.start(since);
      if (!options.forRun) trackers = new TrackerWatch(parts, intake, log);
      sender = new NewsSender(parts, {
        onFailure: (problem) => log.warn({ problem }, "news not delivered"),
      });
      const hasAdmin = host.tokens
        .list()
        .some(
          ({ access, project, revokedAt, expiresAt }) =>
            access === "write" && project === null && revokedAt === null && expiresAt === null,
        );
      return hasAdmin || options.forRun || env.PAWL_TOKEN?.trim()
        ? null
        : host.tokens.create({ name: "admin" }).token;
    },
    authenticate: (token) => authenticate(parts, token),
    viewFor: (caller) => new CallerView(parts, host, intake, caller),
    ship: (request) => shipper.once(request),
    hearForge(delivery) {
      const repository = repositoryIn(delivery, env);
      if (repository === null) return;
      shipper.wake(repository);
      trackers?.wake();
    },
    figures: () => figuresOf(parts, limits),
    async close(lastUse) {
      await Promise.all([operations.stop(), shipper.stop(), trackers?.stop(), supervisor?.stop()]);
      await sender?.stop();
      await lastUse;
      await cluster?.close();
      feed.close();
      lease.leave();
      host.close();
    },
  };
}
