import { forward, serve, type Call } from "./loopback.ts";

/** `pass` carries the call out. Null loses the answer. */
export type Fault = (
  pass: () => Promise<Response>,
  call: Call,
) => Response | null | Promise<Response | null>;

/** Stands before a forge, to count what is asked of it and to get in the way. */
export async function startProxy(forge: string) {
  const faults: { request: RegExp; fault: Fault }[] = [];
  const proxy = {
    url: "",
    /** Such as `GET /api/v1/user`. */
    requests: [] as string[],
    /** Makes every list come in pages this small. */
    pageSize: null as number | null,
    /** For every request that no `once` takes. */
    always: null as Fault | null,
    /** For the next request that matches. */
    once: (request: RegExp, fault: Fault) => void faults.push({ request, fault }),
  };
  proxy.url = await serve((call) => {
    const line = `${call.method} ${call.url.pathname}`;
    proxy.requests.push(line);
    const query = call.url.searchParams;
    for (const name of ["per_page", "limit"])
      if (proxy.pageSize && query.has(name)) query.set(name, String(proxy.pageSize));
    const pass = () => forward(call, forge);
    const at = faults.findIndex(({ request }) => request.test(line));
    const fault = at === -1 ? proxy.always : faults.splice(at, 1)[0]!.fault;
    return fault ? fault(pass, call) : pass();
  });
  return proxy;
}

export const loseAnswer: Fault = (pass) => pass().then(() => null);
export const loseRequest: Fault = () => null;
export const answerWith =
  (status: number, headers: Record<string, string> = {}): Fault =>
  () =>
    Response.json({ message: "Not now" }, { status, headers });
