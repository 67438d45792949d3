export const defaultSubject = "{id}: {title}";

export const subjectPlaceholders = ["{id}", "{title}", "{type}", "{lowerTitle}"] as const;

/** Whatever a template has in braces, known or not. */
export const inBraces = /\{[^{}]*\}/g;
