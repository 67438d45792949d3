import type { CheckoutState } from "@pawl/git";

/** What may change in the checkout during a run without an agent having left its worktree. */
export interface Expected {
  files: ReadonlySet<string>;
  branches: ReadonlySet<string>;
}

/** A phrase for each thing that has changed. It names settings but not their values, which may be secret. */
export function checkoutChanges(
  before: CheckoutState,
  now: CheckoutState,
  expected: Expected,
): string[] {
  const isExpected = (branch: string | null): boolean => expected.branches.has(branch ?? "");
  const hasSwitched = now.branch !== before.branch;
  const hasMoved = now.head !== before.head;
  // A commit makes files clean, and so does throwing their changes away.
  const files = differences(before.files, now.files).filter(
    ([file]) => !expected.files.has(file) && (now.files.has(file) || !hasMoved),
  );
  const named = new Set([...expected.files, ...files.map(([file]) => file.split("/")[0])]);
  const kept = new Set(now.names);
  const gone = hasMoved ? [] : before.names.filter((name) => !kept.has(name) && !named.has(name));
  const refs = differences(before.refs, now.refs).flatMap(([ref, how]) => {
    const [, kind, name = ""] = /^refs\/(heads|tags)\/(.+)$/s.exec(ref) ?? [];
    if (kind === undefined) return "the stash";
    if (kind === "tags") return `tag ${name} (${how})`;
    return isExpected(name) || (name === now.branch && !hasSwitched)
      ? []
      : `branch ${name} (${how})`;
  });
  return [
    ...(hasSwitched ? [`HEAD (now on ${headOf(now)}, was on ${headOf(before)})`] : []),
    ...(hasMoved && !hasSwitched && !isExpected(now.branch)
      ? [`HEAD (now ${short(now.head)}, was ${short(before.head)})`]
      : []),
    ...refs,
    ...differences(before.settings, now.settings).map(([key, how]) => `git config ${key} (${how})`),
    ...differences(before.hooks, now.hooks).map(([name, how]) => `hook ${name} (${how})`),
    ...differences(before.rules, now.rules).map(([name]) => `.git/${name}`),
    ...files.map(([file]) => file),
    ...gone.map((name) => `${name} (removed)`),
  ];
}

function differences(
  before: ReadonlyMap<string, string>,
  now: ReadonlyMap<string, string>,
): [name: string, how: string][] {
  return [...new Set([...now.keys(), ...before.keys()])]
    .filter((name) => now.get(name) !== before.get(name))
    .map((name) => [name, !now.has(name) ? "removed" : before.has(name) ? "changed" : "added"]);
}

function headOf({ branch, head }: CheckoutState): string {
  return branch ?? `commit ${short(head)}`;
}

function short(commit: string | null): string {
  return commit?.slice(0, 7) ?? "none";
}
