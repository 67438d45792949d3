import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** Answers as a Gitea on which nobody reviews, and at once, so that only Pawl is timed. */
export async function withForge(use) {
  const pulls = [];
  const answer = async (request) => {
    const route = new URL(request.url, "http://forge").pathname.replace("/api/v1/", "");
    if (route === "user") return { login: "bench" };
    const rest = route.replace("repos/bench/shop", "");
    if (rest === "") return { id: 1, full_name: "bench/shop", default_branch: "main" };
    if (rest === "/pulls" && request.method === "POST") {
      const { head, base, ...text } = await json(request);
      const number = pulls.length + 1;
      const refs = { head: { label: head, repo_id: 1 }, base: { ref: base } };
      pulls.push({ id: number, number, html_url: `/${number}`, state: "open", ...text, ...refs });
      return pulls.at(-1);
    }
    if (rest.startsWith("/pulls/main/")) return undefined;
    return /^\/pulls\/\d+$/.test(rest) ? pulls[Number(rest.split("/")[2]) - 1] : [];
  };
  const server = createServer((request, reply) => {
    void answer(request).then((body) =>
      reply.writeHead(body ? 200 : 404).end(JSON.stringify(body)),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    const url = `http://127.0.0.1:${server.address().port}`;
    return await use({ config: { kind: "gitea", url, repo: "bench/shop" }, pulls });
  } finally {
    server.close().closeAllConnections();
  }
}
