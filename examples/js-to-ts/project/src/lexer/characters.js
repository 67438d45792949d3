export const isDigit = (char) => /^[0-9.]$/.test(char);

export const isLetter = (char) => /^[a-z_]$/i.test(char);

export const isSpace = (char) => /^\s$/.test(char);

export const isSymbol = (char) => /^[-+*/%^(),=]$/.test(char);
