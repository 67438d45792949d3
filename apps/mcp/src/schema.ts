import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { clip } from "@pawl/process";
import { z } from "zod";

/** An unknown key is refused, since a caller would go on believing that its `verify` counts. */
export function closedObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `${clip(issue.keys.map((key) => JSON.stringify(key)).join(", "), 200)} is not taken. Give only ${Object.keys(shape).join(", ")}. Commands and safeguards come from the project's committed files.`
        : undefined,
  });
}

/** The SDK repeats every issue, and one slip may be in each of 5,000 tasks. */
export function withFewIssues(schema: z.ZodType): StandardSchemaWithJSON {
  const standard = schema["~standard"];
  return {
    "~standard": {
      ...standard,
      jsonSchema: standard.jsonSchema,
      async validate(value) {
        const result = await standard.validate(value);
        return result.issues ? { issues: result.issues.slice(0, 5) } : result;
      },
    },
  };
}
