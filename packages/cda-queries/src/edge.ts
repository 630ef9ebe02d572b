// What middleware needs. Next 15 refuses edge code that can reach the SDK, as `/internal` can, even unused.

export * from "./site/visit.ts";
export * from "./urls/parse-url.ts";
