import type { Report, Result } from "./report.ts";

export function resultsJson({ results }: Report): { results: Result[] } {
  return { results };
}
