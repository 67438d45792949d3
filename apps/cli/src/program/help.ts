const EXIT_CODES = `
Exit codes:
  0    every task is committed or skipped
  1    stopped with work that can go on
  2    a task needs a person or has used up its attempts
  3    a task needs a decision
  4    cannot work here: git, setup, a red base, the sandbox, a missing agent
  5    the agent cannot sign in or pay
  64   bad usage, configuration or plan
  70   a fault in Pawl
  129, 130, 143   interrupted; the same command resumes`;

export const PROGRAM_HELP = `
Examples:
  pawl demo                        watch the whole loop on a sample project
  pawl doctor                      see whether a run could work here
  pawl plan SPEC.md                have an agent split a spec into tasks
  pawl run --dry-run               see what would happen
  pawl run prd.json 30             make at most 30 attempts
  pawl logs -f                     follow a run from another terminal
  pawl steer "Add no dependency"   tell every later attempt
  pawl answer T2 "Use Postgres"    unblock a task that needs a decision
  pawl merge                       bring the work into the current branch
  pawl run --help                  list the flags of a run
${EXIT_CODES}`;

export const RUN_HELP = `
A resumed run keeps its earlier flags, except -n, --once, --max-duration,
--no-verify, --sample, --only, --dry-run and --json.
Flags beat pawl.config.json.

Examples:
  pawl run
  pawl run prd.json 30
  pawl run --verify "npm run lint" --verify "npm test"
  pawl run -n 0 --max-cost 20 --fallback codex --sandbox
  pawl run --model opus -- --max-turns 40
  pawl run --agent-command 'my-agent --prompt "$PAWL_PROMPT_FILE"'
${EXIT_CODES}`;

export const PLAN_HELP = `
Exits 3 with the agent's questions if the spec is too vague, and 1 if three
tries give no valid plan.

Examples:
  pawl plan SPEC.md
  pawl plan "Add CSV export to the reports page" --out plans/export.json
  pawl plan --order TODO.md
  pawl plan --each 'src/**/*.js' --task 'Convert {file} to TypeScript'
  pawl plan --each-failure --group dir`;
