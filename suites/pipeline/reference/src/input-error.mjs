/** A mistake in the arguments or the pipeline file. It is reported with no stack trace. */
export class InputError extends Error {}
