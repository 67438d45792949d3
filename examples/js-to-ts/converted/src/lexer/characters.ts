export const isDigit = (char: string): boolean => /^[0-9.]$/.test(char);

export const isLetter = (char: string): boolean => /^[a-z_]$/i.test(char);

export const isSpace = (char: string): boolean => /^\s$/.test(char);

export const isSymbol = (char: string): boolean => /^[-+*/%^(),=]$/.test(char);
