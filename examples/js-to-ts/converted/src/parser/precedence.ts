/** How tightly an operator binds. Anything else is 0. */
export function precedenceOf(text: string): number {
  if (text === "+" || text === "-") return 1;
  if (text === "*" || text === "/" || text === "%") return 2;
  return text === "^" ? 3 : 0;
}

export const bindsRight = (operator: string): boolean => operator === "^";
