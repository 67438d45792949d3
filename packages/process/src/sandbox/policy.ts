/** What one sandboxed command may touch, by absolute path. All else may be read but not written. */
export interface SandboxPolicy {
  writable: string[];
  /** Exceptions within `writable`. */
  readOnly: string[];
  hidden: string[];
  /** Exceptions within `hidden`. */
  readable: string[];
  /** The hosts that may be reached. A name may start with `*.`, and end in a port. */
  domains: string[];
}
