import { isProblem } from "./failures.ts";

/**
 * Makes a thing unless it is there. After a lost answer, or a refusal that may mean "it exists",
 * it looks again. It never writes twice: a slow server may still be at work on the first.
 */
export async function makeOnce<Thing>(
  find: () => Promise<Thing | undefined>,
  make: () => Promise<Thing>,
): Promise<{ thing: Thing; created: boolean }> {
  const earlier = await find();
  if (earlier !== undefined) return { thing: earlier, created: false };
  try {
    return { thing: await make(), created: true };
  } catch (error) {
    if (!isProblem(error, "unreachable", "refused")) throw error;
    const thing = await find();
    if (thing === undefined) throw error;
    return { thing, created: error.problem === "unreachable" };
  }
}
