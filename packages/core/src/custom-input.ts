// Loaded only for a site's own tool that has a schema.
export { parseInput, toInputSchema } from "@contentstack-webmcp/tools/internal";
