// For the sibling packages. It may change in any release.
// With `export *`, unlike with named exports, esbuild puts only the modules in use into a chunk.

export * from "./answer.ts";
export * from "./define.ts";
export * from "./enabled.ts";
export * from "./manifest.ts";
export * from "./markdown/files.ts";
export * from "./markdown-paths.ts";
export * from "./parse-input.ts";
export * from "./schema.ts";
export * from "./site.ts";
export * from "./snapshot.ts";
export * from "./tab.ts";
export * from "./tool-call.ts";
export * from "./tool-infos.ts";
