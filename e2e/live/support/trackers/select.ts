import { Kind, parse, valueFromASTUntyped, type SelectionSetNode } from "graphql";

type Data = Record<string, unknown>;

/** Answers a query without a schema. It throws at a field that the typed fixture does not have. */
export function select(root: object, body: string) {
  const { query, variables } = JSON.parse(body);
  const [operation] = parse(query).definitions;
  if (operation?.kind !== Kind.OPERATION_DEFINITION) throw new Error("This is no query.");

  function pick(value: unknown, wanted?: SelectionSetNode): unknown {
    if (value === null || !wanted) return value;
    if (Array.isArray(value)) return value.map((each) => pick(each, wanted));
    const [from, picked] = [value as Data, {} as Data];
    for (const field of wanted.selections) {
      if (
        field.kind === Kind.INLINE_FRAGMENT &&
        field.typeCondition?.name.value === from.__typename
      )
        Object.assign(picked, pick(from, field.selectionSet));
      if (field.kind !== Kind.FIELD) continue;
      const found = from[field.name.value];
      if (found === undefined) throw new Error(`The fake has no field ${field.name.value}.`);
      const given = (field.arguments ?? []).map((it) => [
        it.name.value,
        valueFromASTUntyped(it.value, variables),
      ]);
      const result = typeof found === "function" ? found(Object.fromEntries(given)) : found;
      picked[(field.alias ?? field.name).value] = pick(result, field.selectionSet);
    }
    return picked;
  }
  return Response.json({ data: pick(root, operation.selectionSet) });
}
