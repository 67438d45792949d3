import { openTracker } from "@pawl/forges";
import { startProxy } from "../forges/proxy.ts";
import type { TrackerWorld } from "./world.ts";

type Options = Parameters<typeof openTracker>[1];

/** Puts a proxy before the world. `open` gives a tracker as a new process would, with no gh on its PATH. */
export async function setUp<World extends TrackerWorld>(createWorld: () => Promise<World>) {
  const world = await createWorld();
  const proxy = await startProxy(world.url);
  const { env, remote, kind } = world.reach(proxy.url);
  const open = (label = "pawl", more: Partial<Options> = {}) =>
    openTracker(world.query(label), {
      config: { kind },
      remotes: remote ? [{ name: "origin", url: remote }] : [],
      pushRemote: remote ? "origin" : null,
      ...more,
      env: { ...env, [world.tokenName]: world.token, PATH: "/nonexistent", ...more.env },
    });
  const read = async (...given: Parameters<typeof open>) => (await open(...given)).issues();
  /** By title, as a new process finds it. */
  const trust = async () => Object.fromEntries((await read()).map((it) => [it.title, it.trust]));
  return { world, people: world.people, proxy, open, read, trust };
}
