export { agentFor, defaultProvider, providerNames } from "./catalog.ts";
export { messageTail, printable, shortReason } from "./excerpt.ts";
