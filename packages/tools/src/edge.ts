// What middleware needs. Next 15 refuses edge code that can reach the SDK, as `/internal` can, even unused.

export * from "./enabled.ts";
export * from "./markdown-paths.ts";
