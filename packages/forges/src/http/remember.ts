/** Keeps each key's answer for a while, but not a failure. */
export function remember<Value>(
  forMs: number,
  ask: (key: string) => Promise<Value>,
): (key?: string) => Promise<Value> {
  const answers = new Map<string, { value: Promise<Value>; until: number }>();
  return (key = "") => {
    const known = answers.get(key);
    if (known !== undefined && Date.now() < known.until) return known.value;
    const value = ask(key);
    answers.set(key, { value, until: Date.now() + forMs });
    value.catch(() => answers.delete(key));
    return value;
  };
}
