/** Gives `fallback` if the action throws. For calls whose every failure means the same to the caller. */
export function tryOr<Result>(fallback: Result, action: () => Result): Result {
  try {
    return action();
  } catch {
    return fallback;
  }
}
