export type Node =
  | { type: "literal"; value: number }
  | { type: "variable"; name: string; column: number }
  | { type: "binary"; operator: string; left: Node; right: Node; column: number }
  | { type: "call"; name: string; args: Node[]; column: number };

export function literal(value: number): Node {
  return { type: "literal", value };
}

export function variable(name: string, column: number): Node {
  return { type: "variable", name, column };
}

export function binary(operator: string, left: Node, right: Node, column: number): Node {
  return { type: "binary", operator, left, right, column };
}

export function call(name: string, args: Node[], column: number): Node {
  return { type: "call", name, args, column };
}
