export { agentFor, defaultProvider, providerNames } from "./catalog.ts";
