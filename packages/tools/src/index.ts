export type { Unpublished } from "@contentstack-webmcp/search/internal";
export type { Answer, ContentstackConfig, Visitor } from "./define.ts";
export { parseInput } from "./parse-input.ts";
export { createSite, type Runtime, type Site } from "./site.ts";
