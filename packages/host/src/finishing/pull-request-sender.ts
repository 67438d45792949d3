import { ForgeError, type Forge, type ForgeProblem } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import { findProgram, type Environment } from "@pawl/process";
import type { Config } from "../config/index.ts";
import { forgeOf } from "../wiring/forge.ts";
import { ghSender, type Proposal, type Sender } from "./pull-request-gh.ts";

/** gh may know better: it has its own names for hosts, its own ways to sign in, and the system's certificates. */
const leftToGh: ForgeProblem[] = ["unknown-forge", "no-token", "unreachable"];

/** Through the forge's API if that can be done, and else through gh. */
export async function senderFor(
  repository: Repository,
  run: { branch: string; pullRequest: string | null },
  config: Config,
  env: Environment,
  signal?: AbortSignal,
): Promise<Sender> {
  const program = config.forge === undefined ? await findProgram("gh", env) : null;
  const throughGh = (gh: string): Promise<Sender> => ghSender(gh, repository, run.branch, env);
  if (program !== null && env.GH_REPO) return throughGh(program);
  try {
    const forge = await forgeOf(repository.git, config, env, signal);
    return await forgeSender(forge, run.branch, run.pullRequest);
  } catch (error) {
    if (program === null || !(error instanceof ForgeError)) throw error;
    if (!leftToGh.includes(error.problem)) throw error;
    return throughGh(program).catch((failure: unknown) => {
      if (!(failure instanceof PawlError)) throw failure;
      // Either may be what the user has to mend, since the forge may not be gh's at all.
      const cure = `${failure.cure} Without gh: ${error.message} ${error.cure}`;
      throw new PawlError(failure.kind, failure.message, cure);
    });
  }
}

async function forgeSender(forge: Forge, branch: string, ours: string | null): Promise<Sender> {
  const earlier = await forge.findPullRequests(branch);
  return {
    mergedHead: earlier.find(({ state }) => state === "merged")?.head ?? null,
    isOpen: earlier.some(({ state }) => state === "open"),
    async send({ base, draft, closing, ...text }: Proposal) {
      // On GitHub, what the body quotes as code is harmless as it is. GitLab closes issues even from there.
      const body = closing + (forge.kind === "github" ? text.body : forge.inert(text.body));
      const { pullRequest, created } = await forge.createPullRequest({
        branch,
        base: base ?? (await forge.repository()).defaultBranch,
        title: forge.inert(text.title),
        body,
        draft,
        after: earlier[0]?.number,
      });
      const { number, url, author } = pullRequest;
      if (created) return { result: "created", url };
      if (url !== ours && author !== (await forge.me())) {
        throw new PawlError(
          "environment",
          `${author} has a pull request open for this branch, whose text is left alone: ${url}`,
          "It has the new commits. To have one of Pawl's, close it and run the same command again.",
        );
      }
      await forge.updatePullRequest(number, { body });
      return { result: "updated", url };
    },
  };
}
