import { Refusal } from "./refusal.mjs";

/** The fields that `rules` names, each from `given` or else from `defaults`, and each checked. */
export function fieldsOf(given, rules, defaults = {}) {
  const entries = Object.entries(rules).map(([name, isValid]) => {
    const value = given[name] === undefined ? defaults[name] : given[name];
    if (!isValid(value)) throw new Refusal("invalid", `${name} is missing or has a wrong value.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

export const isString = (value) => typeof value === "string";
export const isText = (value) => isString(value) && value.trim() !== "";
export const oneOf = (values) => (value) => values.includes(value);

export function isDay(value) {
  if (!isString(value) || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  // Date reads 30 February as a day in March.
  return new Date(value).toJSON()?.startsWith(value) ?? false;
}
