import fc from "fast-check";
import { spec } from "../samples.ts";
import { outcomes } from "./world.ts";

export const plans = fc
  .array(
    fc.record({
      after: fc.array(fc.nat(), { maxLength: 2 }),
      priority: fc.option(fc.nat(2)),
      verify: fc.constantFrom([], [], ["own check"]),
    }),
    { minLength: 1, maxLength: 5 },
  )
  .map((drafts) =>
    drafts
      .map(({ after, ...rest }, index) =>
        spec(`T${index}`, {
          ...rest,
          dependsOn: index === 0 ? [] : after.map((n) => `T${n % index}`),
        }),
      )
      .reverse(),
  );

const commands = ["skip", "retry", "answer", "pause", "resume", "cancel"];
const others = ["kill", "kill", "interrupt", "drop", "reword", "person", "late"];
const likely = ["good", "good", "good", "clashing", "clashing", "sameLines", "sameLines"];

/** Each action lets one await go on. Some first have a person, a late result or a kill get in the way. */
export const scripts = fc.array(
  fc.record({
    outcome: fc.constantFrom(...likely, ...Object.keys(outcomes)),
    first: fc.oneof(
      { weight: 9, arbitrary: fc.constant(null) },
      { weight: 1, arbitrary: fc.constantFrom(...commands, ...others) },
    ),
    pick: fc.nat(),
  }),
  { maxLength: 300, size: "max" },
);
