import type { Environment } from "@pawl/process";
import { z } from "zod";

export interface ToolContext {
  /** The worktree, with no symlink in its path. */
  root: string;
  /** The environment for commands, which lacks the model's key. */
  env: Environment;
  onProgress: () => void;
}

export interface Tool {
  name: string;
  description: string;
  schema: z.ZodType;
  /** This and `run` throw errors that are worded for the model. */
  prepare(input: unknown): { detail: string; run: (context: ToolContext) => Promise<string> };
}

/** In characters. */
export const longestOutput = 30_000;

export function defineTool<Input>(tool: {
  name: string;
  description: string;
  schema: z.ZodType<Input>;
  detail(input: Input): string;
  run(input: Input, context: ToolContext): Promise<string>;
}): Tool {
  const { name, description, schema } = tool;
  return {
    name,
    description,
    schema,
    prepare(input) {
      const { data, error } = schema.safeParse(input);
      if (error) throw new Error(`Wrong arguments for ${name}:\n${z.prettifyError(error)}`);
      return { detail: tool.detail(data), run: (context) => tool.run(data, context) };
    },
  };
}
