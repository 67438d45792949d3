import { generatedNotice, list, prose } from "./markdown.ts";

export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

export function keyReference(schema: Schema) {
  const opening =
    "For `pawl.config.json` and your own file. [Configuration](configuration.md) says how they are layered.";
  return ["# Configuration keys", generatedNotice, opening, list(rowsOf(schema, ""))].join("\n\n");
}

/** A key of an inner object gets a row if it has words of its own, and has had no row yet. */
function rowsOf(schema: Schema, path: string, told = new Set<string>()): string[][] {
  const own = Object.entries(schema.properties ?? {}).filter(
    ([key, { description }]) => description && !told.has(key + description),
  );
  for (const [key, { description }] of own) told.add(key + description);
  return [
    ...own
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .flatMap(([key, value]) => {
        const name = path === "" ? key : `${path}.${key}`;
        const usual =
          value.default === undefined ? "" : ` Default: \`${JSON.stringify(value.default)}\`.`;
        return [
          [`\`${name}\` (\`${shapeOf(value)}\`)`, prose(value.description) + usual],
          ...rowsOf(value, name, told),
        ];
      }),
    ...(schema.items ? rowsOf(schema.items, `${path}[]`, told) : []),
    ...(schema.anyOf ?? []).flatMap((each) => rowsOf(each, path, told)),
  ];
}

function shapeOf(schema: Schema): string {
  const values = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join("|");
  if (schema.anyOf) return schema.anyOf.map(shapeOf).join("|");
  if (schema.items) return `[${shapeOf(schema.items)}]`;
  if (schema.properties) return `{${Object.keys(schema.properties).join(", ")}}`;
  if (schema.additionalProperties) return `{NAME: ${shapeOf(schema.additionalProperties)}}`;
  return schema.type ?? "";
}
