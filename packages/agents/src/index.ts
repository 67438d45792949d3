export { agentFor, defaultProvider, providerNames } from "./catalog.ts";
export { outerSessionVariables } from "./claude/provider.ts";
export { messageTail, printable, shortReason } from "./excerpt.ts";
