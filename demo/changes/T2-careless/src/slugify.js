export function slugify(title, { maxLength = 40 } = {}) {
  const plain = title.normalize("NFD").replace(/\p{Mark}/gu, "");
  const words = plain.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  while (words.length > 1 && words.join("-").length > maxLength) words.pop();
  return words.join("-").slice(0, maxLength);
}
