import { z } from "zod";
import { count, duration, flag } from "./values.ts";

const A_COST = "a number of dollars above 0";
const A_NAME = 'a variable\'s name, which may hold *, such as "AWS_*"';
const names = z.array(z.string(A_NAME).regex(/^[\w*]+$/, A_NAME), 'a list, such as ["AWS_*"]');

export const envSchema = z
  .strictObject(
    {
      pass: names.describe("Passed on although Pawl or the sandbox would drop them."),
      drop: names.describe("Kept from agents, setup and rungs."),
    },
    'an object, such as {"drop": ["ANTHROPIC_API_KEY"]}',
  )
  .partial();

const A_HOST = 'a host, such as "example.com" or "*.example.com"';
const A_PLACE = "a path that starts with / or ~/";
const paths = z.array(z.string(A_PLACE).regex(/^~?\/[^\0]*$/, A_PLACE), "a list of paths");

export const sandboxAllowSchema = z
  .strictObject(
    {
      domains: z
        .array(
          z.string(A_HOST).regex(/^(\*\.)?[\w-]+(\.[\w-]+)*(:\d+)?$/, A_HOST),
          "a list of hosts",
        )
        .describe("Hosts that may be reached."),
      read: paths.describe("Hidden paths that may be read after all."),
      write: paths.describe("Paths that may be written."),
    },
    'an object, such as {"domains": ["example.com"]}',
  )
  .partial();

/** What a run that nobody watches may spend and reach. */
export const safetyKeys = {
  maxCost: z
    .number(A_COST)
    .positive(A_COST)
    .describe("No attempt starts once the whole run has cost this many dollars."),
  maxTokens: count(1).describe(
    "No attempt starts once the whole run has used this many tokens: fresh, cached and output.",
  ),
  maxDuration: duration.describe("No attempt starts this long after the invocation began."),
  env: envSchema.describe("Which variables agents, setup and rungs inherit."),
  sandbox: flag.describe("Run the agent, setup and every rung in a sandbox."),
  sandboxAllow: sandboxAllowSchema.describe("What the sandbox lets through besides its defaults."),
};
