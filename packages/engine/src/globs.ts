import picomatch from "picomatch";

/** Matches the paths that a user's globs name, and everything in the folders that they name. */
export function matcherOf(globs: readonly string[]): (file: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/^(!?)\.?\//, "$1").replace(/\/$/, ""));
  const withContent = (list: string[]): string[] => list.flatMap((glob) => [glob, `${glob}/**`]);
  const ignore = patterns.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const wanted = patterns.filter((glob) => glob !== "" && !glob.startsWith("!"));
  const all = wanted.length === 0 && ignore.length > 0 ? ["**"] : withContent(wanted);
  const matches = picomatch(all, { dot: true, ignore: withContent(ignore) });
  return (file) => matches(file);
}
