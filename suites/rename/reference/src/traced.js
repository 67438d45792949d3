const tableMethods = ["query", "insert", "update", "remove"];

/** The same store, but each call that names a table is told to `log`, as in `insert loans`. */
export function traced(store, log) {
  const wrapper = { dump: () => store.dump() };
  for (const method of tableMethods) {
    wrapper[method] = (...args) => {
      log(`${method} ${method === "query" ? args[0]?.from : args[0]}`);
      return store[method](...args);
    };
  }
  return wrapper;
}
