import type { Call } from "./forges/loopback.ts";
import type { Shipping } from "./shipping.ts";

/**
 * Makes passes in which Pawl is killed at each call that it has not been killed at in that pass.
 *
 * A write is killed twice: before the forge hears of it, and when it is done but not yet answered.
 * A read leaves nothing on the forge, so those two are one. The kill as it arrives is also the one
 * after the call before it, whose answer Pawl has then acted on.
 */
export async function killSweep(world: Shipping, { reads }: { reads: boolean }) {
  const { project, readPass, behindProxy } = world;
  const proxy = await behindProxy();
  const kills = { atReads: 0, beforeWrites: 0, afterWrites: 0 };
  /** Those that the forge has carried out. */
  const writes: string[] = [];

  async function ship(): Promise<string[]> {
    const killedAt = new Set<string>();
    const isFirst = (moment: string) => killedAt.size < killedAt.add(moment).size;
    for (;;) {
      const pawl = project.pawl("ship", "--json");
      const seen: string[] = [];
      let isKilled = false;
      const kill = async (when: keyof typeof kills) => {
        isKilled = true;
        kills[when]++;
        pawl.kill("SIGKILL");
        await pawl;
        // Its git lives on, and would send the request again if the line were only cut.
        return new Response(null, { status: 502 });
      };
      proxy.always = async (pass, call) => {
        const write = writeIn(call);
        if (write === null) {
          const read = `${call.method} ${call.url.pathname}${call.url.search}`;
          const nth = seen.filter((each) => each === read).length;
          seen.push(read);
          return reads && isFirst(`${read} ${nth}`) ? kill("atReads") : pass();
        }
        if (isFirst(`before ${write} ${call.body}`)) return kill("beforeWrites");
        const answer = await pass();
        writes.push(write);
        return isFirst(`after ${write} ${call.body}`) ? kill("afterWrites") : answer;
      };
      const { exitCode, stdout, stderr } = await pawl;
      if (isKilled) continue;
      if (exitCode !== 0) throw new Error(`pawl ship ended with ${exitCode}:\n${stderr}`);
      return readPass(stdout);
    }
  }
  return { ship, kills, writes };
}

/** Such as `push` or `POST issues/1/comments`. Null for a read, which git also makes by POST. */
function writeIn({ method, url: { pathname } }: Call): string | null {
  if (method === "GET" || pathname.endsWith("/git-upload-pack")) return null;
  if (pathname.endsWith("/git-receive-pack")) return "push";
  return `${method} ${pathname.replace(/^\/api\/v1\/repos\/[^/]+\/[^/]+\//, "")}`;
}
