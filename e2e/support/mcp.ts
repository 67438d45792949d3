import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import type { Project } from "./project.ts";

/** The official client on `pawl mcp`. Anything on stdout that is not protocol fails the test. */
export async function connectMcp(
  project: Project,
  { env = {}, cwd = project.dir }: { env?: Record<string, string>; cwd?: string } = {},
) {
  const [command, ...args] = [...project.program, "mcp"];
  const transport = new StdioClientTransport({
    command,
    args,
    cwd,
    env: { ...(project.env as Record<string, string>), ...env },
  });
  const client = new Client({ name: "test", version: "1" });
  const noise: Error[] = [];
  // oxlint-disable-next-line unicorn/prefer-add-event-listener
  client.onerror = (error) => noise.push(error);
  await client.connect(transport);
  onTestFinished(async () => {
    await client.close();
    expect(noise).toEqual([]);
  });
  const expecting =
    (isError: boolean) =>
    async (name: string, input: Record<string, unknown> = {}) => {
      const result = await client.callTool({ name, arguments: input });
      const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
      expect(result.isError ?? false, text).toBe(isError);
      return text;
    };
  return { client, pid: transport.pid ?? NaN, call: expecting(false), refused: expecting(true) };
}
