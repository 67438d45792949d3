import { digest } from "@pawl/process";

/** For a tracker that keeps no HTML comments. Its editor has nothing to escape in this. */
export function plainMarker(key: string): string {
  return `Pawl note ${digest(key, 12)}`;
}

export function hasPlainMarker(text: string): boolean {
  return /^Pawl note [\da-f]{12}\b/.test(text);
}
