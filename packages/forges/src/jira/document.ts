/** A node of the Atlassian Document Format. */
export interface Node {
  type: string;
  version?: number;
  text?: string;
  content?: Node[];
  marks?: { type: string; attrs?: unknown }[];
  attrs?: Record<string, unknown>;
}

const inlineTypes =
  /^(text|hardBreak|mention|emoji|date|status|placeholder|inlineCard|mediaInline|inlineExtension)$/;
const wrappers: Record<string, string> = { strong: "**", em: "*", strike: "~~" };

/** Plain text in paragraphs, which `markdownOf` gives back as it was. */
export function documentOf(text: string): Node {
  const lineOf = (line: string, index: number): Node[] => [
    ...(index > 0 ? [{ type: "hardBreak" }] : []),
    ...(line === "" ? [] : [{ type: "text", text: line }]),
  ];
  const content = text
    .split(/\n\n(?=[^\n])/)
    .map((part) => ({ type: "paragraph", content: part.split("\n").flatMap(lineOf) }));
  return { type: "doc", version: 1, content };
}

/** A node of an unknown type gives what it holds, so that no words are lost. */
export function markdownOf(node: Node | null | undefined): string {
  if (!node) return "";
  const { type, content = [] } = node;
  const attribute = (...names: string[]): string => firstOf(node.attrs, names);
  switch (type) {
    case "text":
      return marked(node);
    case "hardBreak":
      return "\n";
    case "rule":
      return "---";
    case "heading":
      return `${"#".repeat(Number(attribute("level")) || 1)} ${joined(content)}`;
    case "codeBlock": {
      const code = content.map(({ text = "\n" }) => text).join("");
      const fence = fenceFor(code, 3);
      return `${fence}${attribute("language")}\n${code}\n${fence}`;
    }
    case "blockquote":
      return joined(content).replace(/^/gm, "> ");
    case "panel":
      return `${attribute("panelType") || "note"}: ${joined(content)}`.replace(/^/gm, "> ");
    case "bulletList":
    case "decisionList":
      return content.map((item) => listItem("- ", item)).join("\n");
    case "orderedList": {
      const first = Number(attribute("order") || 1);
      return content.map((item, index) => listItem(`${first + index}. `, item)).join("\n");
    }
    case "taskList":
      return content.map(taskItem).join("\n");
    case "table":
      return table(content);
    case "date": {
      const date = new Date(Number(attribute("timestamp")));
      return Number.isNaN(date.getTime())
        ? attribute("timestamp")
        : date.toISOString().slice(0, 10);
    }
    case "mention":
      return attribute("text") || `@${attribute("id")}`;
    case "media":
    case "mediaInline":
      return `[attachment: ${[attribute("alt"), attribute("url")].filter(Boolean).join(" ") || attribute("id")}]`;
    default: {
      const own =
        node.text ?? attribute("text", "title", "url", "shortName", "data", "extensionKey");
      return [own, joined(content)].filter(Boolean).join("\n\n");
    }
  }
}

function joined(nodes: Node[], between = "\n\n"): string {
  const isInline = nodes.some(({ type }) => inlineTypes.test(type));
  return nodes
    .map(markdownOf)
    .filter(Boolean)
    .join(isInline ? "" : between);
}

function marked({ text = "", marks = [] }: Node): string {
  if (marks.length === 0) return text;
  // Markdown's marks do not hold across a space at their edge.
  const core = text.trim();
  if (core === "") return text;
  const fence = marks.some(({ type }) => type === "code") ? fenceFor(core, 1) : "";
  let result = fence.length > 1 ? `${fence} ${core} ${fence}` : `${fence}${core}${fence}`;
  for (const { type } of marks) result = `${wrappers[type] ?? ""}${result}${wrappers[type] ?? ""}`;
  const href = firstOf(marks.find(({ type }) => type === "link")?.attrs, ["href"]);
  if (href !== "" && href !== core) result = `[${result}](${href})`;
  return text.replace(core, () => result);
}

function listItem(bullet: string, item: Node): string {
  return (
    bullet + joined(item.content ?? [], "\n").replaceAll("\n", `\n${" ".repeat(bullet.length)}`)
  );
}

/** A list inside a list of tasks is the sibling of its items. */
function taskItem(item: Node): string {
  if (item.type === "taskList") return markdownOf(item).replace(/^/gm, "  ");
  return listItem("- ", item).replace("- ", item.attrs?.state === "DONE" ? "- [x] " : "- [ ] ");
}

function table(rows: Node[]): string {
  const cellOf = (cell: Node): string =>
    markdownOf(cell).replaceAll("|", "\\|").replace(/\n+/g, "<br>");
  const [head = [], ...rest] = rows.map(({ content = [] }) => content.map(cellOf));
  return [head, head.map(() => "---"), ...rest].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function fenceFor(code: string, least: number): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}

function firstOf(attributes: unknown, names: string[]): string {
  const all = (attributes ?? {}) as Record<string, unknown>;
  const value = names.map((name) => all[name] ?? "").find((it) => it !== "") ?? "";
  return typeof value === "string" ? value : JSON.stringify(value);
}
