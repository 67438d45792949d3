import { z } from "zod";

// Event formats change between versions, so a field that is absent or has another shape costs that
// field and not its event.

export const lenient = <T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> =>
  schema.optional().catch(undefined);
export const text = lenient(z.string());
export const number = lenient(z.number());
export const count = z.number().nonnegative().catch(0);
export const toolInput = z.record(z.string(), z.unknown()).catch({});
/** It comes back as an argument, so it must not look like an option. */
export const sessionId = lenient(z.string().regex(/^\w[\w-]*$/));
