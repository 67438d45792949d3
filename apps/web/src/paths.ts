export function runPath(runId: string): string {
  return `/runs/${encodeURIComponent(runId)}`;
}

export function taskPath(runId: string, taskId: string): string {
  return `${runPath(runId)}/tasks/${encodeURIComponent(taskId)}`;
}

/** From the address itself. The router half decodes it, which would spoil an id with a `%` in it. */
export function taskInAddress(): string {
  const encoded = location.pathname.split("/")[4] ?? "";
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
