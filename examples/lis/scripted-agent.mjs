// Stands in for a coding agent: each call swaps `lis.cjs` for the next file in `solutions/`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const steps = ["quadratic", "n-log-n"].map((name) => ({
  name,
  code: readFileSync(new URL(`solutions/${name}.cjs`, import.meta.url), "utf8"),
}));

const present = existsSync("lis.cjs") ? readFileSync("lis.cjs", "utf8") : undefined;
const next = steps[steps.findIndex(({ code }) => code === present) + 1];

if (next) {
  writeFileSync("lis.cjs", next.code);
  console.log(`Wrote the ${next.name} solution.`);
} else {
  console.log("This script knows no better solution.\n<promise>COMPLETE</promise>");
}
