/**
 * The name of a point that matters to a train, or null. What else is in flight decides what a kill
 * leaves behind, so these are told apart by the kind of task, and not by their call stack.
 */
export function trainPoint(way, site, subject) {
  const [what, callers] = site.split(" in ");
  if (what === "git update-ref") {
    const step = ["land", "takeOver", "capture"].find((name) => callers.split(" ").includes(name));
    return step ? `${way} ${what} in ${step}` : null;
  }
  const kind = subject?.replace(/\d+$/, "");
  if (!kind) return null;
  // After `candidate.passed` is before the landing's git, which has its own point.
  if (what === "SQL COMMIT")
    return way === "after" && !kind.startsWith("candidate.passed") ? `after storing ${kind}` : null;
  if (what !== "agent" && what !== "rung") return null;
  // Once is enough to see the watchdog end them all. Without it, recovery has to find each one.
  if (way === "half-way through") return `${way} ${what} of any task`;
  return way.startsWith("with its watchdog") ? `${way} ${what} of ${kind}` : null;
}
