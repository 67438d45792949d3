import type { Commit, Run } from "@pawl/http/client";
import { Fragment, useState, type ReactNode } from "react";
import { useStored } from "../api/stored.ts";
import { recall, remember } from "../navigation.ts";
import { FirstFew } from "../parts/fold.tsx";
import { CommitCard } from "./commit-card.tsx";

const groups = ["Look at these first", "In the order in which they landed", "Seen or merged"];

export function ByCommit({ run, commits }: { run: Run; commits: Commit[] }): ReactNode {
  const [marked, setMarked] = useStored<string[]>(`seen ${run.id}`);
  const seen = new Set(marked);
  // A card that is marked now stays in its place until the next visit.
  const [seenBefore] = useState(() => {
    const before = recall<Set<string>>("seen") ?? seen;
    remember("seen", before);
    return before;
  });
  const tasks = new Map(run.tasks.map((task) => [task.commit, task]));
  const isAllMerged = commits.every(({ merged }) => merged);

  const cards = commits
    .map((commit) => {
      const task = tasks.get(commit.commit);
      const risk =
        commit.doubt > 0
          ? 2 + commit.doubt
          : commit.kind === "by-hand"
            ? 2
            : Number(!!task?.flags.length);
      const isMerged = !isAllMerged && (commit.merged || task?.shipping === "shipped");
      const group = seenBefore.has(commit.commit) || isMerged ? 2 : risk > 0 ? 0 : 1;
      return { commit, task, risk, group };
    })
    .sort((a, b) => a.group - b.group || b.risk - a.risk);
  const toggle = (id: string): void =>
    setMarked(seen.has(id) ? [...seen].filter((other) => other !== id) : [...seen, id]);

  return (
    <div className="stack commits">
      <FirstFew items={cards} step={25} name="commits">
        {({ commit, task, group }, index) => (
          <Fragment key={commit.commit}>
            {cards[index - 1]?.group !== group && (
              <h2>
                {groups[group]}{" "}
                <span className="muted">{cards.filter((card) => card.group === group).length}</span>
              </h2>
            )}
            <CommitCard
              run={run}
              commit={commit}
              task={task}
              opensItself={index < 5 && commit.kind !== "bookkeeping"}
              isSeen={seen.has(commit.commit)}
              onToggleSeen={() => toggle(commit.commit)}
            />
          </Fragment>
        )}
      </FirstFew>
    </div>
  );
}
