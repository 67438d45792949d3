import { z } from "zod";
import { agentKeys } from "./agent-keys.ts";
import { safetyKeys } from "./safety-keys.ts";
import { serviceKeys } from "./service-keys.ts";
import { strategyKeys } from "./strategy-keys.ts";
import {
  command,
  count,
  duration,
  flag,
  globs,
  innerPath,
  slots,
  staysInside,
  text,
} from "./values.ts";

export type Config = z.infer<typeof configSchema>;

export const defaults = {
  maxIterations: 10,
  attempts: 5,
  parallel: 1,
  verifySlots: 2,
  maxFileMb: 50,
  timeBox: "20m",
  idleTimeout: "10m",
} as const;

const A_PATH = 'a path on the server, such as "/about"';
const A_SIZE = "a number of megabytes above 0";
const A_PORT = 'a port from 1 to 65535, or "free"';

export const rungSchema = z.strictObject(
  {
    name: text("a name").trim().describe("What the rung is called in output and notes."),
    run: command.describe("The shell command. Exit status 0 is green."),
    timeout: duration.optional().describe("How long it may take. Default: 1h."),
    when: globs.optional().describe("It is skipped for a change that touches none of these."),
    every: z
      .union([count(1), z.literal("end")], 'a number of tasks, or "end"')
      .optional()
      .describe("It runs only on the tip, after so many tasks and at the end."),
    heavy: flag.optional().describe("Without `when`, it is skipped for a change to prose alone."),
    retries: count(0)
      .optional()
      .describe("How often it is run again when red. A late pass is flagged as flaky."),
    lock: text("a name")
      .optional()
      .describe("Rungs with the same lock take turns, across the host."),
    smoke: z
      .array(
        z.string(A_PATH).regex(/^\/(?![/\\])/, A_PATH),
        'a list of paths, such as ["/", "/about"]',
      )
      .min(1, "a list of at least one path")
      .optional()
      .describe("Makes `run` a server on $PORT, whose paths must open in a browser."),
  },
  'a rung, such as {"name": "test", "run": "npm test"}',
);

export const setupStepSchema = z.strictObject(
  {
    run: command.describe("The shell command."),
    when: z
      .union([globs, z.literal("always")], 'a list of globs or "always"')
      .optional()
      .describe(
        "The tracked files whose change runs it again. Default: manifests and lockfiles, or any if it generates files.",
      ),
  },
  'a step, such as {"run": "npm ci"}',
);

export const copySchema = z.strictObject({
  from: text("a path").describe("The file: absolute, or relative to the repository's root."),
  to: innerPath.describe("Where it goes, relative to the worktree."),
});

const ladder = z
  .array(rungSchema, 'a list of rungs, such as [{"name": "test", "run": "npm test"}]')
  .superRefine((rungs, context) => {
    rungs.forEach(({ name }, index) => {
      if (rungs.findIndex((rung) => rung.name === name) === index) return;
      const message = "a name that no other rung has";
      context.addIssue({ code: "custom", path: [index, "name"], input: name, message });
    });
  });

const copyGlob = text("a glob").refine(
  staysInside,
  'a glob inside the repository and outside .git, or {"from": "…", "to": "…"}',
);

export const configSchema = z
  .strictObject(
    {
      $schema: z.string("a path or URL").describe("Where an editor finds this schema."),
      maxIterations: count(0).meta({
        description: "The most attempts that one invocation makes. 0 means no cap.",
        default: defaults.maxIterations,
      }),
      ...agentKeys,
      ...safetyKeys,
      ...serviceKeys,
      ...strategyKeys,
      ladder: ladder.describe(
        "The checks that every commit must pass, cheapest first. Default: detected.",
      ),
      customRungs: z
        .array(text("a name"), "a list of names")
        .describe(
          "Functions that a program gives to `openHost`, to follow the ladder. Default: all that it gives.",
        ),
      attempts: count(1).meta({
        description: "How many attempts a task gets before it is blocked.",
        default: defaults.attempts,
      }),
      timeBox: duration.meta({
        description: "How long the agent may work on one attempt. Units: s, m, h.",
        default: defaults.timeBox,
      }),
      idleTimeout: duration.meta({
        description: "How long the agent may be silent. Units: s, m, h.",
        default: defaults.idleTimeout,
      }),
      parallel: slots.meta({
        description: "How many agents work at once.",
        default: defaults.parallel,
      }),
      verifySlots: slots.meta({
        description: "How many ladders are climbed at once.",
        default: defaults.verifySlots,
      }),
      keepGoing: flag.describe(
        "Go on with other tasks when one is blocked. Default: on if the plan declares dependencies or the run is parallel.",
      ),
      base: text("a git ref").describe(
        "What the run branch is cut from. Default: the current branch.",
      ),
      branch: text("a branch name").describe(
        "The run branch. Default: the plan's branchName, else pawl/<the plan file's stem>.",
      ),
      push: flag.describe("Push the run branch after each landing."),
      notes: z
        .enum(["agent", "engine"], '"agent" or "engine"')
        .describe(
          "Whether an agent adds a diagnosis to a failure's note. Default: agent; engine with agentCommand.",
        ),
      guard: z.enum(["reject", "warn", "off"], '"reject", "warn" or "off"').meta({
        description: "What becomes of a change that weakens the tests or the checks.",
        default: "reject",
      }),
      protect: globs.describe("Files that no task may change, whatever `guard` says."),
      maxFileMb: z
        .number(A_SIZE)
        .positive(A_SIZE)
        .describe(
          "A change fails if it adds a file of more megabytes than this, unless LFS stores it.",
        )
        .meta({ default: defaults.maxFileMb }),
      fix: z
        .union(
          [command, z.array(command), z.literal(false)],
          "a shell command, a list of them, or false",
        )
        .describe("Formatters, to which the changed files are appended. Default: detected."),
      port: z
        .union([z.int(A_PORT).min(1, A_PORT).max(65_535, A_PORT), z.literal("free")], A_PORT)
        .describe(
          'The PORT of agents and rungs. Users of a number take turns. Default: Playwright\'s fixed one, else "free".',
        ),
      browser: text("a program's path").describe(
        "The Chromium for smoke rungs. Default: found on PATH.",
      ),
      ratchet: flag.describe("Let a task land on a red ladder if it adds no failure."),
      syncEvery: duration.describe(
        "Merge the base into the run branch at each start, and then this often.",
      ),
      retention: duration.describe(
        "How long a landed or skipped task's logs and refs, and unused worktrees, are kept. Default: 14d, and a skipped task's stay.",
      ),
      allowRed: flag.describe("Start even if the ladder is red on the base."),
      setup: z
        .union(
          [command, z.array(setupStepSchema)],
          'a shell command or a list of steps, such as [{"run": "npm ci"}]',
        )
        .describe("What makes a worktree usable. [] means nothing. Default: detected."),
      keep: globs.describe("Patterns, as in .gitignore, of caches that outlive an attempt."),
      guidance: globs.describe(
        "The files that guide the agent. Default: SPEC.md, CLAUDE.md, AGENTS.md and specs/.",
      ),
      progressLog: z
        .union(
          [innerPath.refine((value) => !value.endsWith("/"), "a file's path"), z.literal(false)],
          "a file's path, or false",
        )
        .describe(
          "The file that gets an entry with each commit, or false. Default: the project's own log, else agent-progress.txt.",
        ),
      copy: z
        .array(
          z.union([copyGlob, copySchema], 'a glob or {"from": "…", "to": "…"}'),
          'a list, such as [".env.test"]',
        )
        .describe(
          "Ignored files and folders to copy into each worktree. They are never committed. Default: what .worktreeinclude names.",
        ),
      prompt: z.string("a string").describe("Your own text, added to every prompt."),
    },
    'an object, such as {"attempts": 3}',
  )
  .partial()
  .meta({ title: "Pawl configuration", allowComments: true, allowTrailingCommas: true });
