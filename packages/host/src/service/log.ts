type Entry = (fields: Record<string, unknown>, message: string) => void;

/** Where the service says what it does. No token, address of a hook or text of a task is put in it. */
export interface ServiceLog {
  info: Entry;
  warn: Entry;
  error: Entry;
}
