// For the sibling packages. It may change in any release.
// With `export *`, unlike with named exports, esbuild puts only the modules in use into a chunk.

export * from "./replica/read-files.ts";
export * from "./replica/withdraw.ts";
export * from "./snapshot/format.ts";
export * from "./snapshot/read/files.ts";
export * from "./snapshot/server/location.ts";
export * from "./snapshot/write/folder-update.ts";
export * from "./snapshot/write/update-snapshot.ts";
export * from "./source/content-source.ts";
export * from "./source/search.ts";
export * from "./source/stack-source.ts";
export * from "./source/static-source.ts";
export * from "./stores/types.ts";
