/** Asks about so many at a time as any service takes in one request. */
export async function inBatches<Key, Found>(
  keys: readonly Key[],
  ask: (batch: Key[]) => Promise<Found[]>,
): Promise<Found[]> {
  const size = 50;
  const found: Found[] = [];
  for (let at = 0; at < keys.length; at += size)
    found.push(...(await ask(keys.slice(at, at + size))));
  return found;
}
