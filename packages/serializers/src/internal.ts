// For the sibling packages. It may change in any release.
// With `export *`, unlike with named exports, esbuild puts only the modules in use into a chunk.

export * from "./fields/currencies.ts";
export * from "./fields/dates.ts";
export * from "./fields/names.ts";
export * from "./fields/settings.ts";
export * from "./fields/units.ts";
export * from "./lazy.ts";
export * from "./markdown/block-writer.ts";
export * from "./markdown/cards.ts";
export * from "./markdown/condense.ts";
export * from "./markdown/escape.ts";
export * from "./markdown/links.ts";
export * from "./markdown/outline.ts";
export * from "./markdown/plain-text.ts";
export * from "./markdown/read-links.ts";
export * from "./parsers/html.ts";
export * from "./rich-text/nodes.ts";
export * from "./rich-text/render.ts";
export * from "./rich-text/style.ts";
export * from "./truncate.ts";
export * from "./types.ts";
export * from "./values.ts";
