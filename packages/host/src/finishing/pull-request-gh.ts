import { PawlError, tryOr } from "@pawl/errors";
import { inertText, parseRemoteUrl } from "@pawl/forges";
import { defaultRemote, remoteAddresses, type Git, type Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import { execa } from "execa";

export interface Proposal {
  /** Null for the repository's default branch. */
  base: string | null;
  title: string;
  body: string;
  /** The lines that close issues. They go before the body, and are not made inert. */
  closing: string;
  draft: boolean;
}

/** One branch's way to a pull request. */
export interface Sender {
  /** What its last merged pull request held. */
  mergedHead: string | null;
  isOpen: boolean;
  /** Opens one, or replaces the body of the open one. */
  send(proposal: Proposal): Promise<{ result: "created" | "updated"; url: string }>;
}

interface Listed {
  url: string;
  state?: string;
  headRefName?: string;
  headRefOid?: string;
}

/** For a project whose forge only gh can find, or sign in to. */
export async function ghSender(
  program: string,
  { git, root }: Repository,
  branch: string,
  env: Environment,
): Promise<Sender> {
  async function gh(args: string[], input = ""): Promise<string> {
    const options = { cwd: root, input, extendEnv: false, timeout: 120_000, reject: false };
    const ran = await execa(program, args, {
      ...options,
      env: { ...env, GH_PROMPT_DISABLED: "1" },
    });
    if (ran.failed) throw ghFailed(ran.stderr.trim().slice(-1000) || (ran.shortMessage ?? ""));
    return ran.stdout;
  }

  // A stranger's fork may have a branch of the same name.
  const ours = ["--head", branch, "--author", "@me", "--state", "all", "--limit", "1000"];
  const list = (fields: string): Promise<string> => gh(["pr", "list", ...ours, "--json", fields]);
  const printed = await list("url,state,headRefName,headRefOid").catch((error: Error) => {
    // An old gh, which is also one that cannot give its token.
    if (!error.message.includes("Unknown JSON field")) throw error;
    return list("url,state,headRefName");
  });
  // With an author gh searches, and the search takes the branch for a prefix.
  const listed = tryOr([], () => JSON.parse(printed) as Listed[]).filter(
    ({ headRefName = branch }) => headRefName === branch,
  );
  const open = listed.find(({ state = "OPEN" }) => state === "OPEN");

  return {
    mergedHead: listed.find(({ state }) => state === "MERGED")?.headRefOid ?? null,
    isOpen: open !== undefined,
    async send({ base, title, body: rest, closing, draft }) {
      const body = closing + rest;
      if (open !== undefined) {
        await gh(["pr", "edit", open.url, "--body-file", "-"], body);
        return { result: "updated", url: open.url };
      }
      const head = ["--head", await headOf(git, branch)];
      const how = [...(base === null ? [] : ["--base", base]), ...(draft ? ["--draft"] : [])];
      const create = [
        "pr",
        "create",
        ...head,
        ...how,
        "--title",
        inertText(title),
        "--body-file",
        "-",
      ];
      const url = /https?:\/\/[^\s"]+/.exec(await gh(create, body))?.[0];
      if (url === undefined) throw ghFailed("it printed no address");
      return { result: "created", url };
    },
  };
}

/** Among several owners' remotes, gh would look for a bare branch name in the upstream one. */
async function headOf(git: Git, branch: string): Promise<string> {
  const ownerAt = (url = ""): string | undefined => parseRemoteUrl(url)?.path.split("/")[0];
  const [remotes, pushed] = [await remoteAddresses(git), await defaultRemote(git)];
  const owner = ownerAt(remotes.find(({ name }) => name === pushed)?.pushUrl);
  const isAlone = remotes.every(({ url }) => (ownerAt(url) ?? owner) === owner);
  return owner === undefined || isAlone ? branch : `${owner}:${branch}`;
}

function ghFailed(reason: string): PawlError {
  return new PawlError(
    "environment",
    `gh failed: ${reason}`,
    "Mend what it reports (`gh auth status` may help), then run the same command again.",
  );
}
