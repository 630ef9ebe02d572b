export { isSeoLine } from "./fields/names.ts";
export { fieldLabel, formatNumber, unitOf } from "./fields/units.ts";

import type { Entry, RichTextNode } from "@contentstack-webmcp/cda-queries";
import { inferFields } from "./entry/infer.ts";
import { renderPage, renderRichTextField } from "./entry/page.ts";
import { summarize } from "./entry/summary.ts";
import { parseHtml } from "./parsers/html.ts";
import { markdownToHtml } from "./parsers/markdown.ts";
import type { EntrySummary, Parsers, RichTextOptions, SerializeOptions, SummaryOptions } from "./types.ts";

export { summaryFields } from "./entry/summary.ts";
export { condensePictures } from "./markdown/condense.ts";
export { escapeMarkdown } from "./markdown/escape.ts";
export { markdownLink } from "./markdown/links.ts";
export { splitSections } from "./markdown/outline.ts";
export { markdownToText } from "./markdown/plain-text.ts";
export { truncate } from "./truncate.ts";
export type {
  EntrySummary,
  RichTextOptions,
  Section,
  SerializeOptions,
  SerializerOverrides,
  SummaryOptions,
} from "./types.ts";

const parsers: Parsers = { parseHtml, markdownToHtml, inferFields };

/**
 * An entry as a markdown page that starts with its title.
 *
 * @throws RangeError when the content is nested more than 100 levels deep.
 * @example
 * entryToMarkdown(entry, { contentTypes, embeddedTypes: ["author"] });
 */
export function entryToMarkdown(entry: Entry, options: SerializeOptions = {}): string {
  return renderPage(entry, options, parsers);
}

/**
 * An entry's title, URL and best short description, as plain text.
 *
 * @example
 * const { title, url, description } = entryToSummary(entry, { contentType, maxLength: 120 });
 */
export function entryToSummary(entry: Entry, options: SummaryOptions = {}): EntrySummary {
  return summarize(entry, options, parsers);
}

/**
 * A JSON rich text document, or the HTML of a rich text field, as markdown. An empty field gives "".
 *
 * @throws RangeError when the content is nested more than 100 levels deep.
 * @example
 * richTextToMarkdown(entry.body, { embeddedItems: entry._embedded_items });
 */
export function richTextToMarkdown(
  source: RichTextNode | RichTextNode[] | string | null | undefined,
  options: RichTextOptions = {},
): string {
  return renderRichTextField(source, options, parsers);
}
