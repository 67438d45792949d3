/** What differs from one run to the next. In this order, since the later ones are parts of the earlier. */
const VOLATILE = [
  // Scratch paths
  /(?:\/private)?\/(?:var\/)?(?:tmp|folders)\/[^\s'":)]*|\btmp[._-]\w{6,}/g,
  // Dates and times of day
  /\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +)?(?:\d+ +)?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d+/g,
  /\d{4}[-/]\d\d[-/]\d\d(?:T[\d:.,]+(?:Z|[-+][\d:]+)?)?|\b\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: ?[AP]M)?/g,
  // Durations and sizes
  /\b(?:\d+(?:\.\d+)? ?(?:[nµum]?s|m|h|min|secs?|(?:milli)?seconds?|minutes?|[kKMG]i?B)(?![a-z]) ?)+/g,
  // Ids: in hexadecimal, with digits amid letters, or after a word that announces one
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]+|(?<![a-z\d])(?:(?=[a-f]*\d)[\da-f]{6,}|[a-f]{8,})\b/gi,
  /(?<![a-z\d])(?=[a-z\d]{8})(?:[a-z]*\d+[a-z]+\d|\d+[a-z]{2})[a-z\d]*\b(?!\.[a-z])/gi,
  /(?<=\b(?:id|pid|uuid|seed|port|[a-z]+[_-]id)(?:=|: ?))[\w-]+|(?<=\b(?:id|pid|seed|port) )[\w-]*\d[\w-]*/gi,
  /\d+\.\d+(?:\.\d+)*|(?<![A-Z]\d*)\d{4,}/g,
];

/** Small numbers that stand alone, unless they number a test: line numbers, positions and values. */
const COUNTER = /(?<!\w|\b(?:test|case|check|rule|example|scenario|spec) #?)\d+\b/gi;

/** A line without its times, ports and ids. */
export function withoutVolatile(line: string): string {
  return VOLATILE.reduce((text, pattern) => text.replace(pattern, "#"), line);
}

/** A line as it reads in every run that has the same failure. */
export function steadyLine(line: string): string {
  return withoutVolatile(line)
    .replace(COUNTER, "#")
    .replace(/#(?:[\s:.,/-]*#)+/g, "#")
    .replace(/([.=*_-])\1+/g, "$1")
    .replace(/\s*#\s*/g, "#")
    .replace(/\s+/g, " ")
    .trim();
}
