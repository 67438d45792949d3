import type { Attempt } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/session.ts";
import { changedFiles } from "../diff/changed-files.ts";
import { Patch } from "../diff/patch.tsx";
import { Confirm } from "../parts/confirm.tsx";
import { Fold } from "../parts/fold.tsx";
import { TextArea } from "../parts/form.tsx";
import { Badge } from "../parts/marks.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { Verbatim } from "../parts/text.tsx";
import { useMending } from "../run/mending.tsx";
import { useAnswerDraft } from "../run/question.tsx";
import { counted, duration, spend } from "../words.ts";
import { Artifacts } from "./artifacts.tsx";
import type { AttemptKey } from "./attempt-key.ts";
import { LogView } from "./log-view.tsx";

interface Props {
  at: AttemptKey;
  attempt: Attempt;
  outcome: string;
  /** Whether the next attempt can start from its files. */
  canContinue: boolean;
  isBusy: boolean;
}

export function AttemptCard({ at, attempt, outcome, canContinue, isBusy }: Props): ReactNode {
  const { failure, note, rungs, diagnostics, usage, logs } = attempt;
  const title = `Attempt ${attempt.attempt}`;
  const facts = [
    attempt.agent,
    attempt.worker && `on ${attempt.worker}`,
    new Date(attempt.startedAt).toLocaleString(),
    usage?.inputTokens !== null && usage && spend(usage),
  ];

  return (
    <section className="card stack" aria-label={title}>
      <div className="spread small">
        <h3>
          {title} <Badge state={outcome} />
        </h3>
        <ForWriters>{canContinue && <Continue at={at} />}</ForWriters>
      </div>
      <p className="muted">{facts.filter(Boolean).join(" · ")}</p>
      {failure && (
        <p>
          <strong>{failure}</strong>
        </p>
      )}
      {attempt.summary && <p className="prose">{attempt.summary}</p>}
      {rungs.length > 0 && (
        <ul className="rungs" aria-label="Rungs">
          {rungs.map(({ name, passed, durationMs }) => (
            <li key={name}>
              <Badge state={passed ? "green" : "red"} /> {name}{" "}
              <span className="muted">{duration(durationMs)}</span>
            </li>
          ))}
        </ul>
      )}
      {diagnostics && <Verbatim label="Diagnostics">{diagnostics}</Verbatim>}
      <Artifacts at={at} names={attempt.artifacts} />
      <div className="folds">
        {note && (
          <Fold title="Note for the next attempt" opensItself>
            <Verbatim label="Note">{note}</Verbatim>
          </Fold>
        )}
        <Fold title="Agent activity" opensItself={isBusy}>
          <Text at={at} what="activity" isBusy={isBusy} />
        </Fold>
        <Fold title="Prompt">
          <Text at={at} what="prompt" isBusy={isBusy} />
        </Fold>
        {logs.map((part) => (
          <Fold key={part.name} title={`Log: ${part.name.replace(/^\d+-/, "")}`}>
            <LogView at={at} part={part} />
          </Fold>
        ))}
        {attempt.files.length > 0 && (
          <Fold
            title={`Diff of ${counted(attempt.files.length, "file")}`}
            opensItself={attempt.files.length <= 5}
          >
            <AttemptDiff at={at} />
          </Fold>
        )}
      </div>
    </section>
  );
}

function Continue({ at: [runId, taskId, from] }: { at: AttemptKey }): ReactNode {
  const draft = useAnswerDraft(runId, taskId);
  const [text, , dropSent] = draft;
  const action = useMending(runId, async () => {
    await api.retry(runId, taskId, { from, text: text.trim() || undefined });
    dropSent();
  });
  return (
    <>
      <Confirm
        label="Continue from here"
        question={`Continue from attempt ${from}?`}
        yes="Continue"
        disabled={action.isPending}
        onConfirm={action.send}
      >
        <p>The next attempt starts with the files that this one left.</p>
        <TextArea
          aria-label="Hint"
          placeholder="A hint, if you have one"
          maxLength={4000}
          draft={draft}
        />
      </Confirm>
      <Failure error={action.error} />
    </>
  );
}

function Text({
  at,
  what,
  isBusy,
}: {
  at: AttemptKey;
  what: "prompt" | "activity";
  isBusy: boolean;
}): ReactNode {
  const query = useQuery({
    // With `isBusy` in the key, it is read once more when the attempt has ended.
    queryKey: [what, ...at, isBusy],
    queryFn: () => api.attemptText(...at, what),
    placeholderData: (before) => before,
    // A prompt is written once, and activity grows.
    refetchInterval: ({ state }) => isBusy && (what === "activity" || !state.data) && 700,
  });
  return (
    <Loaded query={query}>
      {(text) =>
        text ? (
          <div className={what}>
            <Verbatim label={what}>{text}</Verbatim>
          </div>
        ) : (
          <Empty>{isBusy ? "Nothing yet." : "There is none."}</Empty>
        )
      }
    </Loaded>
  );
}

function AttemptDiff({ at }: { at: AttemptKey }): ReactNode {
  const query = useQuery({
    queryKey: ["diff", ...at],
    queryFn: async () => changedFiles(await api.diff(...at)),
    staleTime: Infinity,
  });
  return (
    <Loaded query={query}>
      {(files) => <Patch runId={at[0]} name={`attempt ${at[2]}`} files={files} />}
    </Loaded>
  );
}
