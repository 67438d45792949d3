import { XMLParser } from "fast-xml-parser";

/** An element with its attributes and children by name, and its own text as `#text`. */
export interface Element {
  attribute(name: string): string | undefined;
  children(name: string): Element[];
  text: string;
}

/** The document, whose only child is the root. May throw for XML that is malformed. */
export function parseXml(text: string): Element {
  const parser = new XMLParser({
    ignoreAttributes: false,
    parseTagValue: false,
    htmlEntities: true,
    removeNSPrefix: true,
    stopNodes: ["*.system-out", "*.system-err", "*.properties"],
  });
  return elementOf(parser.parse(text));
}

function elementOf(node: unknown): Element {
  const fields = new Map<string, unknown>(
    typeof node === "object" && node !== null ? Object.entries(node) : [["#text", node]],
  );
  const textOf = (key: string): string | undefined => {
    const value = fields.get(key);
    return typeof value === "string" ? value : undefined;
  };
  return {
    attribute: (name) => textOf(`@_${name}`),
    children: (name) => (fields.has(name) ? [fields.get(name)].flat().map(elementOf) : []),
    text: textOf("#text") ?? "",
  };
}
