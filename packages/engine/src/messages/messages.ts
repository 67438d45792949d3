import { withoutSecrets } from "@pawl/contents";
import { PawlError } from "@pawl/errors";
import { findCommitHook, lastMessageWithout, runCommitHook, type Repository } from "@pawl/git";
import { clip, digest, oneLine, plainText, type Secret } from "@pawl/process";
import type { RunSettings } from "../ports/settings.ts";
import type { RunView } from "../store/record.ts";
import { holdsAgentsWork } from "./agents-work.ts";
import { answerOf, type HookAnswer } from "./hook-answer.ts";
import { wordingsOf, type Draft } from "./message.ts";
import { findStyle } from "./style.ts";
import type { Style } from "./subject.ts";

/** The hook takes no wording of a message. */
export class MessageRefused extends PawlError {}

/** For a commit that the run can go on without. */
export function asRefusal(error: unknown): MessageRefused {
  if (error instanceof MessageRefused) return error;
  throw error;
}

interface Parts {
  repository: Repository;
  secrets: () => Secret[];
  hookTimeoutMs?: number;
}

/** The run that a message is for, and who is told of what the hook has cost it. */
export type Recipient = RunView & { warnOnce(message: string): void };

export async function openMessages(
  parts: Parts,
  { commitSubject, commitHook = true }: Pick<RunSettings, "commitSubject" | "commitHook">,
): Promise<Messages> {
  const hook = await findCommitHook(parts.repository);
  const style = findStyle(parts.repository.root, hook, commitSubject);
  return new Messages(parts, style, commitHook ? hook : null);
}

/** Words the commits of the run branch so that the user's `commit-msg` hook takes them. */
export class Messages {
  readonly #parts: Parts;
  readonly #style: Style;
  readonly #hook: string | null;
  /** A candidate is built again each time that it is restacked. */
  readonly #accepted = new Set<string>();
  /** What the hook said when it could not run. It is then not waited for again. */
  #trouble: string | null = null;

  constructor(parts: Parts, style: Style, hook: string | null) {
    this.#parts = parts;
    this.#style = style;
    this.#hook = hook;
  }

  get hasHook(): boolean {
    return this.#hook !== null;
  }

  /** Throws `MessageRefused`. After an abort the message is unchecked, and must not land. */
  async word(draft: Draft, run: Recipient, signal?: AbortSignal): Promise<string> {
    const { repository, secrets } = this.#parts;
    // Before the text is wrapped or cut, which would hide a secret from the mask.
    const masked = { ...withoutSecrets(draft, secrets()), trailers: draft.trailers };
    const wordings = wordingsOf(this.#style, masked);
    const [{ message: first }] = wordings;
    const hook = this.#hook;
    if (hook === null) return first;
    const name = `The commit-msg hook (${hook.replace(`${repository.root}/`, "")})`;
    if (await holdsAgentsWork(repository.git, run)) {
      run.warnOnce(
        `${name} is not run while the checkout holds the run's work, since an agent may have edited it. Commit messages go unchecked.`,
      );
      return first;
    }

    let refusal: string | undefined;
    for (const { message, loss } of wordings) {
      const answer = await this.#ask(hook, message, run.row.branch, signal);
      if (answer.kind === "refused") {
        refusal ??= this.#shown(answer.said);
        continue;
      }
      if (answer.kind === "broken") {
        if (refusal !== undefined) break;
        const said = this.#shown(answer.said);
        run.warnOnce(`${name} cannot run, so commit messages go unchecked:\n${said}`);
      } else if (answer.kind === "accepted" && loss !== null)
        run.warnOnce(
          `${name} refuses the message of ${oneLine(draft.id, 100)}, so its commit has ${loss}.`,
        );
      return message;
    }
    throw new MessageRefused(
      "environment",
      `${name} refuses the commit "${first.split("\n", 1)[0]}":\n${refusal}`,
      'Set `commitSubject` in pawl.config.json to a template that it takes, such as "{type}({id}): {lowerTitle}", or reword the task. `"commitHook": false` commits without asking it. Work that is done is kept.',
    );
  }

  async #ask(
    hook: string,
    message: string,
    branch: string,
    signal?: AbortSignal,
  ): Promise<HookAnswer> {
    const { repository, hookTimeoutMs: timeoutMs = 30_000 } = this.#parts;
    if (this.#accepted.has(digest(message))) return { kind: "accepted" };
    if (this.#trouble !== null) return { kind: "broken", said: this.#trouble };
    const tryOn = async (text: string): Promise<HookAnswer> => {
      const call = { message: text, branch, timeoutMs, signal };
      const answer = answerOf(await runCommitHook(repository, hook, call), text);
      if (answer.kind === "accepted") this.#accepted.add(digest(text));
      return answer;
    };

    let answer = await tryOn(message);
    if (answer.kind === "unclear") {
      // A hook that takes any message, such as the user's last one, can run.
      const control = await lastMessageWithout(repository.git, "Pawl-");
      if (this.#accepted.size === 0 && control !== null) await tryOn(control);
      answer = { ...answer, kind: this.#accepted.size > 0 ? "refused" : "broken" };
    }
    if (answer.kind === "broken") this.#trouble = answer.said;
    return answer;
  }

  #shown(said: string): string {
    const { secrets } = this.#parts;
    const plain = withoutSecrets(plainText(withoutSecrets(said, secrets())), secrets());
    // commitlint repeats the whole message before it says what is wrong.
    return plain.length > 2000 ? `${clip(plain, 500)}\n${plain.slice(-1500)}` : plain;
  }
}
