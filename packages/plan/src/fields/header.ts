import type { Plan } from "../plan.ts";
import type { Fields } from "./fields.ts";
import { asProse } from "./prose.ts";

/** What the plan says about itself. */
export function readHeader(header: Fields | null): Pick<Plan, "branchName" | "context"> {
  if (header === null) return { branchName: null, context: "" };
  const name = header.take("name", "title", "project", "projectname");
  const description = header.take("description", "projectdescription");
  return {
    branchName: header.text("branchname") ?? null,
    context: [name, description]
      .flatMap((entry) => (entry ? [asProse(entry.value)] : []))
      .join("\n\n"),
  };
}
