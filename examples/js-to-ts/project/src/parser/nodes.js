export function literal(value) {
  return { type: "literal", value };
}

export function variable(name, column) {
  return { type: "variable", name, column };
}

export function binary(operator, left, right, column) {
  return { type: "binary", operator, left, right, column };
}

export function call(name, args, column) {
  return { type: "call", name, args, column };
}
