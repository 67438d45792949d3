const lastChange = new WeakMap();

/**
 * Runs `change` once the store's earlier changes have ended, so that what it reads still holds when it
 * writes. A change must not wait for another turn on the same store: that turn would never come.
 */
export function inTurn(store, change) {
  const result = (lastChange.get(store) ?? Promise.resolve()).then(change);
  lastChange.set(
    store,
    result.catch(() => {}),
  );
  return result;
}
