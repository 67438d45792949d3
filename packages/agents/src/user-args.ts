/** Whether the user's arguments have one of these options, as `--name` or `--name=value`. */
export function hasOption(args: readonly string[], names: readonly string[]): boolean {
  return args.some((arg) => names.includes(arg.split("=", 1)[0] ?? ""));
}

/** An option and its value, left out if the user gives it: these programs refuse it twice. */
export function unlessGiven(args: readonly string[], name: string, ...value: string[]): string[] {
  return hasOption(args, [name]) ? [] : [name, ...value];
}

/** The user's arguments less these options, each with the values that follow it. */
export function withoutOptions(args: readonly string[], names: readonly string[]): string[] {
  let isDropping = false;
  return args.filter((arg) => {
    if (arg.startsWith("-")) isDropping = hasOption([arg], names);
    return !isDropping;
  });
}
