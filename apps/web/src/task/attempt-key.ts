export type AttemptKey = [runId: string, taskId: string, attempt: number];
