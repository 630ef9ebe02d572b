// For `contentstack-webmcp doctor`: what a site's developer may learn of the stack. Never for an agent.

export { type Assumption, probeAssumptions } from "./inspect/assumptions.ts";
export { findUnknownLocales, sampleLocales } from "./inspect/locales.ts";
export { raisedFlags } from "./policy/default-rules.ts";
export { toUid } from "./policy/exposed-schema.ts";
export { hasField, isPageType, leafFields } from "./schema.ts";
