import { z } from "zod";

const A_NAME = "up to 64 letters, digits, dots, dashes and underscores";
export const workerName = z.string(A_NAME).regex(/^[\w.-]{1,64}$/, A_NAME);

/** The headers of every request from a worker. No version of Pawl may change them. */
export const identitySchema = z.object({
  "pawl-worker": workerName,
  /** Tells two processes of one name apart. */
  "pawl-instance": workerName,
  "pawl-version": z.string().regex(/^[\w.+-]{1,64}$/),
  "pawl-protocol": z.string().regex(/^\d{1,9}$/),
});

export type Identity = z.infer<typeof identitySchema>;
