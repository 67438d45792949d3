import { PawlError } from "@pawl/errors";
import {
  commitsOnlyIn,
  GitError,
  readForCopy,
  remoteHeads,
  replaceBranch,
  resolveCommit,
} from "@pawl/git";
import { digest } from "@pawl/process";
import { closingLines, withoutClosing } from "../kinds/kind-of.ts";
import type { Slice } from "../machines/slice-machine.ts";
import type { Task } from "../machines/task.ts";
import { ForgeError } from "../ports/forge.ts";
import { ownersOf } from "./group.ts";
import { changesOf, type Ledger } from "./ledger.ts";
import type { ShipParts, SliceFacts } from "./parts.ts";

// What a slice's state owes the forge. Each step may be made twice, and leaves one result.

/** Pushes, opens or describes the pull request, and posts the replies, as far as any of that is owed. */
export async function publishSlice(parts: ShipParts, ledger: Ledger, id: string): Promise<void> {
  const { record, forge } = parts;
  if (record.get(id).snapshot.value === "pushing") await push(parts, record.get(id));
  if (record.get(id).snapshot.value === "announcing") await announce(parts, ledger, record.get(id));
  const { pull, replies } = record.get(id).snapshot.context;
  for (const { key, text } of pull ? replies : []) {
    await forge.comment(pull?.number ?? 0, key, forge.inert(text));
    record.send(id, { type: "slice.replied", key });
  }
}

async function push({ git, record, to, watch }: ShipParts, { id, snapshot }: Slice): Promise<void> {
  const { push: wanted, version } = snapshot.context;
  const [branch, head] = [snapshot.context.branch ?? "", wanted?.head ?? ""];
  const from = version?.head ?? null;
  const there = async (): Promise<string | null> =>
    (await remoteHeads(git, to.pushRemote, [branch], watch.signal)).get(branch) ?? null;

  let found = await there();
  if (found === from && (await resolveCommit(git, head)) !== null) {
    try {
      await replaceBranch(git, to.pushRemote, branch, { from, to: head }, watch.signal);
      found = head;
    } catch (error) {
      if (!(error instanceof GitError) || watch.signal.aborted) throw error;
      found = await there();
      if (found === from) throw notPushed(branch, to.pushRemote, error);
    }
  }
  if (found === head) record.send(id, { type: "slice.pushed" });
  else if (from === null && found !== null) record.send(id, { type: "slice.pushed", found });
  else record.send(id, { type: "slice.overtaken" });
}

function notPushed(branch: string, remote: string, { stderr }: GitError): PawlError {
  return new PawlError(
    "environment",
    `Could not push ${branch} to ${remote}: ${stderr.trim().slice(-1000)}`,
    "If the branch is protected, let Pawl's user push to it, by force too. Git pushes with its own credentials, not with the forge's token. The next pass carries on.",
  );
}

async function announce(parts: ShipParts, ledger: Ledger, slice: Slice): Promise<void> {
  const { forge, record, ship, to } = parts;
  const { id } = slice;
  const { branch, earlier } = slice.snapshot.context;
  const facts = await factsOf(parts, ledger, slice);
  const text = parts.describe(facts);
  // These come first, since a body that is too long loses its end.
  const body = `${closingLines(facts.tasks)}${forge.inert(text.body)}`;
  if (slice.snapshot.context.pull === null) {
    const title = forge.inert(text.title);
    const wanted = { branch: branch ?? "", base: to.baseBranch, title, body, draft: ship.draft };
    const { number, url } = (await forge.createPullRequest(wanted)).pullRequest;
    record.send(id, { type: "slice.opened", pull: { number, url }, described: digestOf(body) });
  }

  const { pull, described: before } = record.get(id).snapshot.context;
  const { number = 0, url } = pull ?? {};
  let described = before;
  if (described !== digestOf(body)) {
    const { body: found } = await forge.pullRequest(number);
    const current = digestOf(found);
    // A person's description stays theirs, but must not close the issue of a task that is undone.
    const wanted = current === described ? body : withoutClosing(found, undoneIn(parts, slice));
    if (wanted !== found) await forge.updatePullRequest(number, { body: wanted });
    if (current === described || current === digestOf(body)) described = digestOf(body);
  }
  const orWarn = (what: string) => (error: unknown) => {
    if (!(error instanceof ForgeError && ["denied", "refused"].includes(error.problem)))
      throw error;
    record.notice("warning", `${id} has no ${what}. ${error.message} ${error.cure}`);
  };
  if (earlier === null) await forge.addLabels(number, ship.labels).catch(orWarn("labels"));
  // Whoever has reviewed an earlier head is not asked again, unless more of their files have come in.
  const news = changesOf(ledger, slice).filter(({ commit }) => !earlier?.holds.includes(commit));
  const files = news.flatMap((change) => change.files);
  const owners = ownersOf(files, await parts.codeOwners(ledger.base));
  await forge.requestReviewers(number, owners).catch(orWarn("reviewers"));
  const told = earlier ? `is updated: ${url}` : `is out for review: ${url}`;
  record.send(id, { type: "slice.announced", described }, told);
}

function undoneIn({ record }: ShipParts, { snapshot }: Slice): Task[] {
  const ids = new Set(snapshot.context.members.map(({ task }) => task));
  return record.run.tasks.filter((task) => ids.has(task.id) && !task.snapshot.context.commit);
}

/** A forge may change line ends and trim. */
function digestOf(body: string): string {
  return digest(body.replaceAll("\r\n", "\n").trim());
}

async function factsOf(
  { git, author }: ShipParts,
  ledger: Ledger,
  slice: Slice,
): Promise<SliceFacts> {
  const changes = changesOf(ledger, slice);
  const { group, version } = slice.snapshot.context;
  const others = changes.filter(({ task, isMend }) => task === null && !isMend);
  const otherCommits: string[] = [];
  for (const { commit } of others)
    otherCommits.push((await readForCopy(git, commit, author)).message.split("\n", 1)[0] ?? "");
  const commits = version ? await commitsOnlyIn(git, version.head, [version.base]) : [];
  return {
    id: slice.id,
    group,
    subjects: commits.map(({ subject }) => subject).reverse(),
    tasks: changes.flatMap(({ task, isMend }) => (isMend ? [] : (task ?? []))),
    otherCommits,
    mended: changes.flatMap(({ isMend, files }) => (isMend ? files : [])),
    checks: version?.checks ?? [],
  };
}
