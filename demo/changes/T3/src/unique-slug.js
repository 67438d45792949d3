import { slugify } from "./slugify.js";

export function uniqueSlug(title, taken) {
  const stem = slugify(title);
  let slug = stem;
  for (let n = 2; taken.has(slug); n++) slug = `${stem}-${n}`;
  return slug;
}
