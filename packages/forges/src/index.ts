export { parseRemoteUrl } from "./find/remote-url.ts";
export { inertText } from "./inert.ts";
export { openForge } from "./open.ts";
export { readCodeOwners } from "./owners/read.ts";
export { openTracker } from "./tracker/open.ts";
export { verifyWebhook } from "./webhook.ts";
