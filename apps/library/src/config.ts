// `npm run surface` writes this from the configuration's schema.

export interface Config {
  /** Where an editor finds this schema. */
  $schema?: string;
  /** The most attempts that one invocation makes. 0 means no cap. */
  maxIterations?: number;
  /** The coding agent. Default: claude, else the first one installed. */
  agent?: string;
  /** The model. In a list, each failed attempt at a task moves on to the next. */
  model?: string | string[];
  /** More arguments for the agent's program. */
  agentArgs?: string[];
  /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
  agentCommand?: string;
  /** Agents to use, in this order, while the first is rate-limited or unreachable. */
  fallback?:
    | string
    | (
        | string
        | {
            /** The coding agent. Default: claude, else the first one installed. */
            agent?: string;
            /** The model. In a list, each failed attempt at a task moves on to the next. */
            model?: string | string[];
            /** More arguments for the agent's program. */
            agentArgs?: string[];
            /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
            agentCommand?: string;
          }
      )[];
  /** Another agent or model for one kind of call. */
  roles?: {
    work?:
      | string
      | {
          /** The coding agent. Default: claude, else the first one installed. */
          agent?: string;
          /** The model. In a list, each failed attempt at a task moves on to the next. */
          model?: string | string[];
          /** More arguments for the agent's program. */
          agentArgs?: string[];
          /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
          agentCommand?: string;
        };
    note?:
      | string
      | {
          /** The coding agent. Default: claude, else the first one installed. */
          agent?: string;
          /** The model. In a list, each failed attempt at a task moves on to the next. */
          model?: string | string[];
          /** More arguments for the agent's program. */
          agentArgs?: string[];
          /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
          agentCommand?: string;
        };
    plan?:
      | string
      | {
          /** The coding agent. Default: claude, else the first one installed. */
          agent?: string;
          /** The model. In a list, each failed attempt at a task moves on to the next. */
          model?: string | string[];
          /** More arguments for the agent's program. */
          agentArgs?: string[];
          /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
          agentCommand?: string;
        };
    review?:
      | string
      | {
          /** The coding agent. Default: claude, else the first one installed. */
          agent?: string;
          /** The model. In a list, each failed attempt at a task moves on to the next. */
          model?: string | string[];
          /** More arguments for the agent's program. */
          agentArgs?: string[];
          /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
          agentCommand?: string;
        };
    judge?:
      | string
      | {
          /** The coding agent. Default: claude, else the first one installed. */
          agent?: string;
          /** The model. In a list, each failed attempt at a task moves on to the next. */
          model?: string | string[];
          /** More arguments for the agent's program. */
          agentArgs?: string[];
          /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
          agentCommand?: string;
        };
  };
  /** An agent that reviews each change once the ladder is green. Default: off. */
  review?:
    | boolean
    | string
    | {
        /** The coding agent. Default: claude, else the first one installed. */
        agent?: string;
        /** The model. In a list, each failed attempt at a task moves on to the next. */
        model?: string | string[];
        /** More arguments for the agent's program. */
        agentArgs?: string[];
        /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
        agentCommand?: string;
      };
  /** An agent that decides about changed, lost or loosened tests and checks. Default: on, except with `agentCommand`. */
  judge?:
    | boolean
    | string
    | {
        /** The coding agent. Default: claude, else the first one installed. */
        agent?: string;
        /** The model. In a list, each failed attempt at a task moves on to the next. */
        model?: string | string[];
        /** More arguments for the agent's program. */
        agentArgs?: string[];
        /** A shell command to use in place of `agent`. It gets the prompt on stdin. */
        agentCommand?: string;
      };
  /** Dollars per million tokens, by model or agent, for agents that report no cost. */
  prices?: {
    [k: string]: {
      input: number;
      cached?: number;
      output: number;
    };
  };
  /** No attempt starts once the whole run has cost this many dollars. */
  maxCost?: number;
  /** No attempt starts once the whole run has used this many tokens: fresh, cached and output. */
  maxTokens?: number;
  /** No attempt starts this long after the invocation began. */
  maxDuration?: string;
  /** Which variables agents, setup and rungs inherit. */
  env?: {
    /** Passed on although Pawl or the sandbox would drop them. */
    pass?: string[];
    /** Kept from agents, setup and rungs. */
    drop?: string[];
  };
  /** Run the agent, setup and every rung in a sandbox. */
  sandbox?: boolean;
  /** What the sandbox lets through besides its defaults. */
  sandboxAllow?: {
    /** Hosts that may be reached. */
    domains?: string[];
    /** Hidden paths that may be read after all. */
    read?: string[];
    /** Paths that may be written. */
    write?: string[];
  };
  /** Open a pull request when the run is complete. */
  pr?: boolean;
  /** Send landed tasks out as small pull requests while the run works. */
  ship?:
    | boolean
    | {
        /** How tasks are grouped. Default: owners with a CODEOWNERS file, else dir. */
        by?: "owners" | "dir" | "task";
        /** The most files in one pull request. Default: 30. */
        maxFiles?: number;
        /** The most pull requests that are out at once. Default: 5. */
        maxOpen?: number;
        /** How many revisions one gets before it is blocked. Default: 2. */
        rounds?: number;
        /** Open them as drafts. */
        draft?: boolean;
        /** Labels to put on them. */
        labels?: string[];
        /** Ask the forge to merge each one under its own rules. */
        autoMerge?: boolean;
        /** With false, only `pawl ship` and `--ship` ship. Default: true. */
        auto?: boolean;
        /** How often the forge is read while Pawl watches. Default: 1m. */
        every?: string;
      };
  /** Issues that the server turns into pull requests, such as "issues:pawl". */
  watch?: string | string[];
  /** Where pull requests are opened. Default: from the git remote. */
  forge?: {
    /** Forgejo is a "gitea". */
    kind?: "github" | "gitea" | "gitlab";
    /** The address of the forge's pages. Its token is sent there. */
    url?: string;
    /** The repository that pull requests go to. */
    repo?: string;
  };
  /** Told when a run completes, stops, is blocked or needs a decision. */
  webhooks?: (
    | string
    | {
        /** Where the news is posted. */
        url: string;
        /** With "slack" the body is {"text": …}. */
        format?: "json" | "slack";
      }
  )[];
  /** A shell command that is told what webhooks are, as JSON on stdin. */
  notify?: string;
  /** Have workers carry out the attempts and climb the ladder. */
  remote?: boolean;
  /** The queue of the workers that take a remote run. Default: "pawl". */
  queue?: string;
  /** Let tasks that are sent over HTTP carry `verify`, `codemod` and `guard`. */
  allowInlineChecks?: boolean;
  /** Limits for all runs on this machine. Only in the user's own file. */
  host?: {
    /** How many agents work at once, over all runs. */
    slots?: number;
    /** How many ladders are climbed at once, over all runs. */
    verifySlots?: number;
    /** No attempt starts once all runs have cost this many dollars in a UTC day. */
    dailyCost?: number;
  };
  /** With `continue`, a failed attempt's files get one more session before a fresh start. */
  onFailure?: "fresh" | "continue";
  /** A command that is tried on each task before any agent. It takes the placeholders of `pawl plan --each`. */
  codemod?: string;
  /** How many tasks in a row one agent session may take. */
  batch?: number;
  /** A session whose context has grown past this many tokens takes no further task. */
  batchContext?: number;
  /** In a goal run, a command whose last line is a number that each change must improve. */
  metric?: string;
  /** A higher metric is better. Default: a lower one. */
  maximize?: boolean;
  /** By how much a change must improve the metric. Default: by anything. */
  minGain?: number;
  /** A template for the subject of each commit, with `{id}`, `{title}`, `{type}` and `{lowerTitle}`. Default: `{id}: {title}`, or Conventional Commits if the project enforces them. */
  commitSubject?: string;
  /** Whether your `commit-msg` hook has to accept each commit's message. */
  commitHook?: boolean;
  /** The checks that every commit must pass, cheapest first. Default: detected. */
  ladder?: {
    /** What the rung is called in output and notes. */
    name: string;
    /** The shell command. Exit status 0 is green. */
    run: string;
    /** How long it may take. Default: 1h. */
    timeout?: string;
    /** It is skipped for a change that touches none of these. */
    when?: string[];
    /** It runs only on the tip, after so many tasks and at the end. */
    every?: number | "end";
    /** Without `when`, it is skipped for a change to prose alone. */
    heavy?: boolean;
    /** How often it is run again when red. A late pass is flagged as flaky. */
    retries?: number;
    /** Rungs with the same lock take turns, across the host. */
    lock?: string;
    /**
     * Makes `run` a server on $PORT, whose paths must open in a browser.
     *
     * @minItems 1
     */
    smoke?: string[];
  }[];
  /** Functions that a program gives to `openHost`, to follow the ladder. Default: all that it gives. */
  customRungs?: string[];
  /** How many attempts a task gets before it is blocked. */
  attempts?: number;
  /** How long the agent may work on one attempt. Units: s, m, h. */
  timeBox?: string;
  /** How long the agent may be silent. Units: s, m, h. */
  idleTimeout?: string;
  /** How many agents work at once. */
  parallel?: number;
  /** How many ladders are climbed at once. */
  verifySlots?: number;
  /** Go on with other tasks when one is blocked. Default: on if the plan declares dependencies or the run is parallel. */
  keepGoing?: boolean;
  /** What the run branch is cut from. Default: the current branch. */
  base?: string;
  /** The run branch. Default: the plan's branchName, else pawl/<the plan file's stem>. */
  branch?: string;
  /** Push the run branch after each landing. */
  push?: boolean;
  /** Whether an agent adds a diagnosis to a failure's note. Default: agent; engine with agentCommand. */
  notes?: "agent" | "engine";
  /** What becomes of a change that weakens the tests or the checks. */
  guard?: "reject" | "warn" | "off";
  /** Files that no task may change, whatever `guard` says. */
  protect?: string[];
  /** A change fails if it adds a file of more megabytes than this, unless LFS stores it. */
  maxFileMb?: number;
  /** Formatters, to which the changed files are appended. Default: detected. */
  fix?: string | string[] | false;
  /** The PORT of agents and rungs. Users of a number take turns. Default: Playwright's fixed one, else "free". */
  port?: number | "free";
  /** The Chromium for smoke rungs. Default: found on PATH. */
  browser?: string;
  /** Let a task land on a red ladder if it adds no failure. */
  ratchet?: boolean;
  /** Merge the base into the run branch at each start, and then this often. */
  syncEvery?: string;
  /** How long a landed or skipped task's logs and refs, and unused worktrees, are kept. Default: 14d, and a skipped task's stay. */
  retention?: string;
  /** Start even if the ladder is red on the base. */
  allowRed?: boolean;
  /** What makes a worktree usable. [] means nothing. Default: detected. */
  setup?:
    | string
    | {
        /** The shell command. */
        run: string;
        /** The tracked files whose change runs it again. Default: manifests and lockfiles, or any if it generates files. */
        when?: string[] | "always";
      }[];
  /** Patterns, as in .gitignore, of caches that outlive an attempt. */
  keep?: string[];
  /** The files that guide the agent. Default: SPEC.md, CLAUDE.md, AGENTS.md and specs/. */
  guidance?: string[];
  /** The file that gets an entry with each commit, or false. Default: the project's own log, else agent-progress.txt. */
  progressLog?: string | false;
  /** Ignored files and folders to copy into each worktree. They are never committed. Default: what .worktreeinclude names. */
  copy?: (
    | string
    | {
        /** The file: absolute, or relative to the repository's root. */
        from: string;
        /** Where it goes, relative to the worktree. */
        to: string;
      }
  )[];
  /** Your own text, added to every prompt. */
  prompt?: string;
}
