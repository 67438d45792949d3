import { compile } from "json-schema-to-typescript";

// Written out, so that what users and the dashboard compile against holds nothing of Zod's.

const options = {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  format: false,
  bannerComment: "",
};

export async function configTypes(schema: object) {
  const types = await compile({ ...schema, title: "Config" }, "Config", options);
  return `// \`npm run surface\` writes this from the configuration's schema.\n\n${types}`;
}

export async function apiTypes({ components }: { components: { schemas: object } }) {
  const text = JSON.stringify({ title: "All", type: "object", definitions: components.schemas });
  const schema = JSON.parse(text.replaceAll("#/components/schemas/", "#/definitions/"));
  const types = await compile(schema, "All", { ...options, unreachableDefinitions: true });
  const tidy = types
    .replace(/export interface All \{\s*\}/, "")
    .replace(/ \* This interface was referenced by .*\n.*\n/g, "")
    .replace(/( \*\s*\n)+ \*\//g, " */")
    .replaceAll("/**\n */\n", "");
  return `// \`npm run surface\` writes this from the OpenAPI document.\n\n${tidy}`;
}
