/** One thing to work on. */
export interface Item {
  /** A path from the repository's root if it is a file, else a line as the command printed it. */
  name: string;
  isFile: boolean;
  /** What the ladder says about it. */
  failures?: string[];
}

export type Warn = (warning: string) => void;
