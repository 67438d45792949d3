import { execa } from "execa";

/**
 * Everything at or under the absolute paths whose change time is later than the modification time
 * of the file `stamp`. Null if `find` cannot say, as when a path is missing or unreadable.
 */
export async function newerFiles(
  paths: readonly string[],
  stamp: string,
): Promise<string[] | null> {
  const args = [...paths, "-cnewer", stamp, "-print0"];
  const { failed, stdout } = await execa("find", args, { maxBuffer: 2 ** 28, reject: false });
  return failed ? null : stdout.split("\0").slice(0, -1);
}
