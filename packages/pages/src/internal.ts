// For the sibling packages. It may change in any release.
// With `export *`, unlike with named exports, esbuild puts only the modules in use into a chunk.

export * from "./collection.ts";
export * from "./external/loader.ts";
export * from "./external/merge.ts";
export * from "./extra-pages.ts";
export * from "./facts.ts";
export * from "./file-pages.ts";
export * from "./files.ts";
export * from "./key-facts.ts";
export * from "./list.ts";
export * from "./live.ts";
export * from "./maps.ts";
export * from "./overview.ts";
export * from "./pace.ts";
export * from "./page.ts";
export * from "./read.ts";
export * from "./render.ts";
export * from "./site/ask.ts";
export * from "./site/folders.ts";
export * from "./site/footer.ts";
export * from "./site/read-html.ts";
export * from "./site/site-watch.ts";
export * from "./sitemap.ts";
export * from "./survey.ts";
