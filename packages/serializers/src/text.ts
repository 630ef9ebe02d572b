export { isSeoLine } from "./fields/names.ts";

// Nothing here may import a parser or the rendering of entries: a page loads this entry early.

export { condensePictures } from "./markdown/condense.ts";
export { escapeMarkdown } from "./markdown/escape.ts";
export { markdownLink } from "./markdown/links.ts";
export { splitSections } from "./markdown/outline.ts";
export { markdownToText } from "./markdown/plain-text.ts";
export { truncate } from "./truncate.ts";
export type { Section } from "./types.ts";
