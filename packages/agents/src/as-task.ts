/** A prompt that starts with "/", or another such sign, would run one of the program's commands. */
export function asTask(prompt: string, commandSigns = ["/"]): string {
  const isCommand = commandSigns.some((sign) => prompt.trimStart().startsWith(sign));
  return isCommand ? `Your task:\n\n${prompt}` : prompt;
}
