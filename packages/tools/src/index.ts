export type { Unpublished } from "@contentstack-webmcp/search/internal";
export type { Answer } from "./answer.ts";
export type { Visitor } from "./define.ts";
export { parseInput } from "./parse-input.ts";
export { type ContentstackConfig, createSite, type Runtime, type Site } from "./site.ts";
