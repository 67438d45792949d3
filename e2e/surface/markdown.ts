export const generatedNotice = "<!-- `npm run surface` writes this page from the code. -->";

export function list(items: string[][]) {
  return items.map(([name, meaning]) => `- ${name}: ${meaning}`).join("\n");
}

/** Help texts are plain, but for their backticks. */
export function prose(text = "") {
  const escaped = text.replace(/`[^`]*`|[<*_$]/g, (found) =>
    found.length > 1 ? found : `\\${found}`,
  );
  return escaped.charAt(0).toUpperCase() + escaped.slice(1);
}
