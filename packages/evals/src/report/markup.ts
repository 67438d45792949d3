/** HTML that is safe to insert as it is. */
export interface Markup {
  readonly html: string;
}

type Insert = string | number | Markup | readonly Markup[];

/** A template that escapes all that it is given, but for other markup. */
export function markup(parts: TemplateStringsArray, ...inserts: Insert[]): Markup {
  return { html: String.raw({ raw: parts }, ...inserts.map(render)) };
}

function render(insert: Insert): string {
  if (typeof insert !== "object")
    return String(insert).replaceAll(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return "html" in insert ? insert.html : insert.map(render).join("\n");
}
