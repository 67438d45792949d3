export function slugify(title) {
  const plain = title.normalize("NFD").replace(/\p{Mark}/gu, "");
  const words = plain.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("-");
}
