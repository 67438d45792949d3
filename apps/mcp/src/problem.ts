import { PawlError } from "@pawl/host";

export interface Problem {
  message: string;
  cure: string;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof PawlError) return { message: error.message, cure: error.cure };
  console.error(error);
  return {
    message: `Internal error: ${error instanceof Error ? error.message : String(error)}`,
    cure: "This is a fault in Pawl. Tell the user.",
  };
}
