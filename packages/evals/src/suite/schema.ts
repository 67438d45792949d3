import {
  command,
  duration,
  parseConfig,
  parseWith,
  readJson,
  text,
  type Config,
} from "@pawl/host/config";
import { z } from "zod";

export type Grader = z.infer<typeof graderSchema>;

export interface SuiteFile {
  requirements: string;
  plan?: string;
  fixture?: string;
  graders: Grader[];
  config: Pick<Config, "setup" | "ladder">;
  /** Where a key stands, for complaints about what it names. */
  placeOf: (key: string) => string;
}

const A_PATH = "a path, relative to the suite's folder";

const graderSchema = z.strictObject(
  { name: text("a name"), run: command, timeout: duration.optional() },
  'a grader with "name", "run" and optionally "timeout"',
);

const graders = z
  .array(
    graderSchema,
    'a list of graders, such as [{"name": "cli", "run": "sh $PAWL_SUITE/check.sh"}]',
  )
  .min(1, "a list of at least one grader")
  .superRefine((all, context) => {
    all.forEach(({ name }, index) => {
      if (all.findIndex((grader) => grader.name === name) === index) return;
      const message = "a name that no other grader has";
      context.addIssue({ code: "custom", path: [index, "name"], input: name, message });
    });
  });

const suiteSchema = z.strictObject(
  {
    requirements: text(A_PATH),
    plan: text(A_PATH).optional(),
    fixture: text(A_PATH).optional(),
    setup: z.unknown().optional(),
    ladder: z.unknown().optional(),
    graders,
  },
  'an object with "requirements", "graders" and optionally "plan", "fixture", "setup" and "ladder"',
);

/** Every complaint starts with `file:line:column`. */
export function parseSuite(bytes: Uint8Array, file: string): SuiteFile {
  const { value, placeOf } = readJson(bytes, file);
  const { setup, ladder, ...own } = parseWith(suiteSchema, value, placeOf);
  return {
    ...own,
    config: parseConfig({ setup, ladder }, placeOf),
    placeOf: (key) => placeOf([key]),
  };
}
