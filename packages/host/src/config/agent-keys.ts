import { z } from "zod";
import { command, text } from "./values.ts";

const model = text("a model's name").trim();

const oneAgent = {
  agent: text("an agent's name")
    .trim()
    .describe("The coding agent. Default: claude, else the first one installed."),
  model: z
    .union([model, z.array(model).min(1, "at least one model")], "a model's name or a list of them")
    .describe("The model. In a list, each failed attempt at a task moves on to the next."),
  agentArgs: z
    .array(z.string("a string"), "a list of strings")
    .describe("More arguments for the agent's program."),
  agentCommand: command.describe(
    "A shell command to use in place of `agent`. It gets the prompt on stdin.",
  ),
};

export const agentSchema = z.strictObject(oneAgent).partial();

const AN_AGENT = '"NAME", "NAME:MODEL" or an object such as {"model": "haiku"}';
const named = z.string(AN_AGENT).regex(/^[^:\s]+(:.*\S)?$/, AN_AGENT);
const agentSpec = z.union([named, agentSchema], AN_AGENT);
export type AgentSpec = z.infer<typeof agentSpec>;

export const rolesSchema = z
  .strictObject(
    { work: agentSpec, note: agentSpec, plan: agentSpec, review: agentSpec, judge: agentSpec },
    'an object, such as {"note": "claude:haiku"}',
  )
  .partial();

const DOLLARS = "dollars per million tokens, 0 or more";
const dollars = z.number(DOLLARS).min(0, DOLLARS);
export const priceSchema = z.strictObject(
  { input: dollars, cached: dollars.optional(), output: dollars },
  'a price, such as {"input": 1.25, "cached": 0.125, "output": 10}',
);

/** Who does the work. */
export const agentKeys = {
  ...oneAgent,
  fallback: z
    .union([named, z.array(agentSpec)], 'a list, such as ["codex", "claude:haiku"]')
    .describe("Agents to use, in this order, while the first is rate-limited or unreachable."),
  roles: rolesSchema.describe("Another agent or model for one kind of call."),
  review: z
    .union([z.boolean(), named, agentSchema], `true, false, ${AN_AGENT}`)
    .describe("An agent that reviews each change once the ladder is green. Default: off."),
  judge: z
    .union([z.boolean(), named, agentSchema], `true, false, ${AN_AGENT}`)
    .describe(
      "An agent that decides about changed, lost or loosened tests and checks. Default: on, except with `agentCommand`.",
    ),
  prices: z
    .record(z.string(), priceSchema, 'an object, such as {"gpt-5": {"input": 1.25, "output": 10}}')
    .describe("Dollars per million tokens, by model or agent, for agents that report no cost."),
};
