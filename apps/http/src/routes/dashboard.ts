import { readFile } from "node:fs/promises";
import { getMimeType } from "hono/utils/mime";
import { Problem } from "../problem.ts";
import { newRouter } from "../router.ts";

/** The built dashboard, which lies beside the bundle. */
const built = new URL("web/", import.meta.url);

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  // Screenshots are fetched with the token, and shown from memory.
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** The pages hold no data, so they need no token. */
export const dashboard = newRouter();

for (const page of ["/", "/new", "/runs/*"])
  dashboard.get(page, () => send("index.html", { "content-security-policy": policy }));

// Assets can be cached for ever, since their names hold a hash of their content.
dashboard.get("/assets/:file{[\\w-]+\\.\\w+}", (context) =>
  send(`assets/${context.req.param("file")}`, { "cache-control": "max-age=31536000, immutable" }),
);

async function send(file: string, headers: Record<string, string>): Promise<Response> {
  const bytes = await readFile(new URL(file, built)).catch(() => {
    throw new Problem(
      404,
      "The dashboard has no such file.",
      "Load the page again. In a clone, `npm run build` makes the files.",
    );
  });
  return new Response(bytes, { headers: { "content-type": getMimeType(file) ?? "", ...headers } });
}
