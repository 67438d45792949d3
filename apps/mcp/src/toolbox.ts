import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { PawlError } from "@pawl/host";
import { openDelegate, type Delegate } from "@pawl/host/delegated";
import { clip, plainText, type Environment } from "@pawl/process";
import type { z } from "zod";
import { problemOf } from "./problem.ts";
import { closedObject, withFewIssues } from "./schema.ts";
import { inToolWords } from "./text/cure.ts";

export interface Setting {
  cwd: string;
  env: Environment;
  carrier: string[];
  /** Whether the client is an agent that Pawl has started. */
  isOwnAgent: boolean;
}

export interface Call extends Setting {
  project: Delegate;
  signal: AbortSignal;
}

const hints = {
  reads: { readOnlyHint: true, destructiveHint: false },
  adds: { readOnlyHint: false, destructiveHint: false },
  destroys: { readOnlyHint: false, destructiveHint: true },
};

interface Tool<Shape extends z.ZodRawShape> {
  description: string;
  effect: keyof typeof hints;
  /** Whether it may reach a model, a forge or a tracker. */
  reachesOut?: boolean;
  input: Shape;
  /** Gives the lines of the answer. */
  run(input: z.output<z.ZodObject<Shape>>, call: Call): Promise<string[]>;
}

/** Registers tools, and gives all of them the same hints, refusals and errors. */
export class Toolbox {
  readonly #server: McpServer;
  readonly #setting: Setting;

  constructor(server: McpServer, setting: Setting) {
    this.#server = server;
    this.#setting = setting;
  }

  add<Shape extends z.ZodRawShape>(name: string, tool: Tool<Shape>): void {
    const { description, effect, reachesOut = false } = tool;
    const inputSchema = withFewIssues(closedObject(tool.input));
    const annotations = { ...hints[effect], openWorldHint: reachesOut };
    this.#server.registerTool(name, { description, inputSchema, annotations }, (input, context) =>
      this.#call(tool, input as z.output<z.ZodObject<Shape>>, context.mcpReq.signal).then(
        (lines): CallToolResult => ({ content: [{ type: "text", text: lines.join("\n") }] }),
        failure,
      ),
    );
  }

  async #call<Shape extends z.ZodRawShape>(
    tool: Tool<Shape>,
    input: z.output<z.ZodObject<Shape>>,
    signal: AbortSignal,
  ): Promise<string[]> {
    const { cwd, env, isOwnAgent } = this.#setting;
    if (isOwnAgent && tool.effect !== "reads")
      throw new PawlError(
        "usage",
        "You are working inside a Pawl run, and such an agent may not start or steer runs.",
        "Do your task yourself, in your working folder.",
      );
    // Opened for each call, so that a folder with no repository yet is an answer and not a dead server.
    const project = await openDelegate(cwd, env);
    return tool.run(input, { ...this.#setting, project, signal }).finally(() => project.close());
  }
}

function failure(error: unknown): CallToolResult {
  const { message, cure } = problemOf(error);
  const text = plainText(`${clip(message, 6000)}\n${clip(inToolWords(cure), 2000)}`);
  return { isError: true, content: [{ type: "text", text }] };
}
