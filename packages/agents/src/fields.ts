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

/** An event, or a part of one, that is told from the others by its `type`. */
export function typed<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type | Type[],
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal([type].flat() as Type[]), ...shape });
}
