import type { Forge, ForgePullRequest } from "@pawl/engine/ports";
import { clip, oneLine, plainText } from "@pawl/process/text";
import type { Address } from "../find/address.ts";
import type { Api } from "../http/api.ts";
import { isProblem, when } from "../http/failures.ts";
import { makeOnce } from "../http/once.ts";
import { remember } from "../http/remember.ts";
import { inertText } from "../inert.ts";
import { readCodeOwners } from "../owners/read.ts";
import { feedbackFrom } from "./feedback.ts";
import { isOwn, markerFor } from "./marker.ts";
import { sameName } from "./names.ts";
import { findRepositories, remoteOf } from "./project.ts";
import type { Comment, Pulls, Service, Talk } from "./service.ts";

/** A server keeps its forge for weeks, in which rights are given and taken. */
const freshMs = 5 * 60_000;
/** Every forge takes 255, of which the mark of a draft needs some. */
const titleLimit = 240;
const logLimit = 64_000;

/** Keeps the port's promises, in the same way on every service. */
export function forgeOn(service: Service, api: Api, address: Address): Forge {
  const bodyLimit = service.bodyLimit - markerFor("").length - 2;
  const me = remember(Infinity, () => service.me(api));
  const project = remember(freshMs, async () => ({
    ...(await findRepositories(service, api, address)),
    api,
    me,
  }));
  const pulls = async (): Promise<Pulls> => service.pulls(await project());
  const talk = async (): Promise<Talk> => service.talk(await project());
  const marked = (key: string, body: string): string =>
    `${markerFor(key)}\n\n${clip(body, bodyLimit)}`.trimEnd();

  async function findPullRequests(branch: string): Promise<ForgePullRequest[]> {
    const found = await (await pulls()).find(branch);
    return found.filter((each) => each.branch === branch).sort((a, b) => b.number - a.number);
  }

  async function commentOnce(
    number: number,
    key: string,
    body: string,
  ): Promise<{ thing: Comment; created: boolean }> {
    const [login, thread] = [await me(), await talk()];
    return makeOnce(
      async () => (await thread.comments(number)).find((each) => isOwn(each, login, key)),
      () => thread.post(number, marked(key, body)),
    );
  }

  return {
    kind: address.kind,
    bodyLimit,
    me: () => me(),
    async repository() {
      const { source, target } = await project();
      return {
        source: source.name,
        target: target.name,
        parent: source.upstreams[0] ?? null,
        targetRemote:
          remoteOf(address, target.name) ??
          (target.id === source.id ? remoteOf(address, address.source) : null),
        url: target.url,
        defaultBranch: target.defaultBranch,
        canPush: source.canPush,
      };
    },

    findPullRequests,
    pullRequest: async (number) => (await pulls()).get(number),
    async createPullRequest({ after = 0, ...wanted }) {
      const text = { title: oneLine(wanted.title, titleLimit), body: clip(wanted.body, bodyLimit) };
      const { thing, created } = await makeOnce(
        async () => {
          const all = await findPullRequests(wanted.branch);
          return (
            all.find(({ state }) => state === "open") ?? all.find(({ number }) => number > after)
          );
        },
        async () => (await pulls()).create({ ...wanted, ...text }),
      );
      return { pullRequest: thing, created };
    },
    updatePullRequest: async (number, { title, body }) =>
      (await pulls()).update(number, {
        title: title && oneLine(title, titleLimit),
        body: body && clip(body, bodyLimit),
      }),
    async addLabels(number, labels) {
      if (labels.length > 0) await (await pulls()).addLabels(number, [...new Set(labels)]);
    },
    async requestReviewers(number, owners) {
      const [login, requests] = [await me(), await pulls()];
      const asked: string[] = [];
      // One at a time, since one bad name fails a whole request.
      for (const owner of new Set(owners)) {
        const name = owner.replace(/^@/, "");
        if (name === "" || name.includes("@") || sameName(name, login)) continue;
        const taken = await requests
          .requestReviewer(number, name)
          .catch(when(["refused", "missing", "denied"], false));
        if (taken) asked.push(owner);
      }
      return asked;
    },
    autoMerge: async (number, head) =>
      (await pulls()).autoMerge(number, head).catch((error: unknown) => {
        if (!isProblem(error, "refused", "denied")) throw error;
        return { asked: false, reason: error.message };
      }),
    cancelAutoMerge: async (number) =>
      (await pulls()).cancelAutoMerge(number).catch(when(["missing"], undefined)),

    feedback: async (number, known = new Set()) =>
      feedbackFrom(await (await talk()).everything(number), await me(), known),
    canWrite: remember(freshMs, async (login) =>
      service
        .canWrite(api, (await project()).target, login)
        .catch(when(["missing", "denied"], false)),
    ),
    comment: async (...args) => ({ created: (await commentOnce(...args)).created }),
    async editComment(number, key, body) {
      const [{ thing }, text] = [await commentOnce(number, key, body), marked(key, body)];
      if (thing.text !== text) await (await talk()).edit(number, thing.id, text);
    },

    checks: async (commit) => service.ci(await project()).checks(commit),
    async checkLog({ job, summary }) {
      if (job === null) return summary;
      const log = await service
        .ci(await project())
        .log(job, logLimit)
        // Logs expire, take a right of their own, and may be kept where a firewall lets nobody go.
        .catch(when(["missing", "denied", "refused", "unreachable"], ""));
      return plainText(log).trim() || summary;
    },

    inert: (text, limit = bodyLimit) => inertText(text, limit),
    codeOwners: (read) => readCodeOwners(read, address.kind),
  };
}
