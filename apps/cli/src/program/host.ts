import { InvalidArgumentError, Option, type Command } from "commander";
import type { DashboardFlags } from "../commands/dashboard.ts";
import type { ServeFlags } from "../commands/serve.ts";
import type { Invocation } from "./invocation.ts";
import { collect, count, dollars } from "./run.ts";
import { addTemporalOptions } from "./temporal.ts";
import { addWorkerCommand } from "./worker.ts";

export function addHostCommands(program: Command, invocation: Invocation): void {
  const serveCommand = program
    .command("serve")
    .description("take runs over HTTP, for every registered project")
    .option("--host <address>", "where to listen", address, "127.0.0.1")
    .option("--port <n>", "0 picks a free one", port, 4747)
    .option("--slots <n>", "agents at once on the whole host (default: 8)", count)
    .option(
      "--verify-slots <n>",
      "ladders at once on the whole host (default: one per core)",
      count,
    )
    .option(
      "--daily-cost <usd>",
      "start no attempt once the host has spent this in a UTC day",
      dollars,
    )
    .option("--max-runs <n>", "refuse a run while so many are queued or under way", count, 100)
    .option("--allow-host <name>", "a name that it answers to; repeatable", collect)
    .option("--no-link", "print no link that signs in to the dashboard");
  addTemporalOptions(serveCommand, { isRequired: false })
    .option("--worker-timeout <time>", "a worker that is silent for this long is lost", "40s")
    .action(async (flags: ServeFlags) => {
      const { serve } = await import("../commands/serve.ts");
      await serve(flags, invocation.globals());
    });

  program
    .command("dashboard")
    .description("print a new link that signs in to the dashboard")
    .option("--read-only", "whoever opens it can look, but not start or steer")
    .option("--project <name>", "whoever opens it sees only this project")
    .option("--url <url>", "the server's address behind a proxy", webAddress)
    .action(async (flags: DashboardFlags) => {
      const { dashboard } = await import("../commands/dashboard.ts");
      await dashboard(flags, invocation.globals());
    });

  addProjectCommands(
    program.command("project").description("add, list or remove the projects that are served"),
    invocation,
  );
  addTokenCommands(
    program.command("token").description("create, list or revoke tokens"),
    invocation,
  );
  addWorkerCommand(program, invocation);
  program
    .command("mcp")
    .description("let your own coding agent start and steer runs: an MCP server on stdio")
    .addOption(new Option("--carry", "carry out the run that the server sends").hideHelp())
    .action(async ({ carry }: { carry?: boolean }) => {
      const commands = await import("../commands/mcp.ts");
      await (carry ? commands.carry() : commands.mcp(invocation.globals()));
    });
}

function addProjectCommands(project: Command, { globals }: Invocation): void {
  const load = (): Promise<typeof import("../commands/project.ts")> =>
    import("../commands/project.ts");
  project
    .command("add")
    .description("register a repository")
    .argument("[path]", "its checkout", ".")
    .option("--name <name>", "what requests call it (default: its folder's name)")
    .action(async (folder: string, { name }: { name?: string }) =>
      (await load()).addProject(folder, name, globals()),
    );
  project
    .command("list")
    .description("list the registered projects")
    .action(async () => (await load()).listProjects(globals()));
  project
    .command("remove")
    .description("forget a project and revoke its tokens; its files and runs stay")
    .argument("<name>")
    .action(async (name: string) => (await load()).removeProject(name, globals()));
}

function addTokenCommands(token: Command, { globals }: Invocation): void {
  const load = (): Promise<typeof import("../commands/token.ts")> => import("../commands/token.ts");
  token
    .command("create")
    .description("make a token and print it, once")
    .option("--name <name>", "to know it by")
    .option("--read-only", "it can look, but not start or steer")
    .option("--worker", "it can carry out attempts, and nothing else")
    .option("--project <name>", "it sees only this project")
    .action(
      async (options: { name?: string; readOnly?: boolean; worker?: boolean; project?: string }) =>
        (await load()).createToken(options, globals()),
    );
  token
    .command("list")
    .description("list the tokens, without their secrets")
    .action(async () => (await load()).listTokens(globals()));
  token
    .command("revoke")
    .description("end a token at once")
    .argument("<token>", "its id or name")
    .action(async (which: string) => (await load()).revokeToken(which, globals()));
}

function port(text: string): number {
  if (count(text) > 65_535) throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(text);
}

/** An empty address is refused, since Node would listen on every address. */
function address(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("Give an address, such as 0.0.0.0.");
  return text;
}

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("Give an address such as https://pawl.example.com.");
}
