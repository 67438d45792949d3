import { z } from "zod";
import { command, count, duration, flag, slots, text } from "./values.ts";

const A_URL = "an http:// or https:// address with no user name or password in it";
export const webhookUrl = z
  .string(A_URL)
  .max(2000, A_URL)
  .refine((given) => {
    const url = URL.canParse(given) ? new URL(given) : null;
    return url !== null && /^https?:$/.test(url.protocol) && url.username + url.password === "";
  }, A_URL);

export const webhookSchema = z.strictObject({
  url: webhookUrl.describe("Where the news is posted."),
  format: z
    .enum(["json", "slack"], '"json" or "slack"')
    .optional()
    .describe('With "slack" the body is {"text": …}.'),
});

const A_COST = "a number of dollars above 0";
export const hostSchema = z
  .strictObject(
    {
      slots: slots.describe("How many agents work at once, over all runs."),
      verifySlots: slots.describe("How many ladders are climbed at once, over all runs."),
      dailyCost: z
        .number(A_COST)
        .positive(A_COST)
        .describe("No attempt starts once all runs have cost this many dollars in a UTC day."),
    },
    'an object, such as {"slots": 4}',
  )
  .partial();

const A_REPOSITORY = 'a repository, such as "acme/shop"';
export const forgeSchema = z
  .strictObject(
    {
      kind: z
        .enum(["github", "gitea", "gitlab"], '"github", "gitea" or "gitlab"')
        .describe('Forgejo is a "gitea".'),
      url: webhookUrl.describe("The address of the forge's pages. Its token is sent there."),
      repo: z
        .string(A_REPOSITORY)
        .regex(/^(?!(?:.*\/)?\.+(?:\/|$))[\w.-]+(?:\/[\w.-]+)+$/, A_REPOSITORY)
        .describe("The repository that pull requests go to."),
    },
    'an object, such as {"kind": "gitea"}',
  )
  .partial();

export const shipSchema = z
  .strictObject(
    {
      by: z
        .enum(["owners", "dir", "task"], '"owners", "dir" or "task"')
        .describe("How tasks are grouped. Default: owners with a CODEOWNERS file, else dir."),
      maxFiles: count(1).describe("The most files in one pull request. Default: 30."),
      maxOpen: count(1).describe("The most pull requests that are out at once. Default: 5."),
      rounds: count(0).describe("How many revisions one gets before it is blocked. Default: 2."),
      draft: flag.describe("Open them as drafts."),
      labels: z.array(text("a label"), "a list of labels").describe("Labels to put on them."),
      autoMerge: flag.describe("Ask the forge to merge each one under its own rules."),
      auto: flag.describe("With false, only `pawl ship` and `--ship` ship. Default: true."),
      every: duration.describe("How often the forge is read while Pawl watches. Default: 1m."),
    },
    'true, false or an object, such as {"maxOpen": 3}',
  )
  .partial();

const A_TRACKER = '"issues:LABEL", "linear:LABEL" or "jira:JQL", or a list of those';
const trackerName = z.string(A_TRACKER).regex(/^(issues|linear|jira):.*\S/, A_TRACKER);

const A_QUEUE = "a name of up to 100 letters, digits, dots, dashes and underscores";

/** How a run gets on with other runs, people and services. */
export const serviceKeys = {
  pr: flag.describe("Open a pull request when the run is complete."),
  ship: z
    .union([flag, shipSchema], 'true, false or an object, such as {"maxOpen": 3}')
    .describe("Send landed tasks out as small pull requests while the run works."),
  watch: z
    .union([trackerName, z.array(trackerName)], A_TRACKER)
    .describe('Issues that the server turns into pull requests, such as "issues:pawl".'),
  forge: forgeSchema.describe("Where pull requests are opened. Default: from the git remote."),
  webhooks: z
    .array(
      z.union([webhookUrl, webhookSchema], 'an address or {"url": "…", "format": "slack"}'),
      "a list of addresses",
    )
    .describe("Told when a run completes, stops, is blocked or needs a decision."),
  notify: command.describe("A shell command that is told what webhooks are, as JSON on stdin."),
  remote: flag.describe("Have workers carry out the attempts and climb the ladder."),
  queue: z
    .string(A_QUEUE)
    .regex(/^\w[\w.-]{0,99}$/, A_QUEUE)
    .describe('The queue of the workers that take a remote run. Default: "pawl".'),
  allowInlineChecks: flag.describe(
    "Let tasks that are sent over HTTP carry `verify`, `codemod` and `guard`.",
  ),
  host: hostSchema.describe("Limits for all runs on this machine. Only in the user's own file."),
};
