export const constants = new Map([
  ["pi", Math.PI],
  ["e", Math.E],
]);

export const isConstant = (name) => constants.has(name);
