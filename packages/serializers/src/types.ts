import type { ContentType, Entry, Field, RichTextNode } from "@contentstack-webmcp/cda-queries";

/**
 * A site's own markdown for parts of its content. A callback returns markdown, which is used as it is,
 * `""` to leave the part out, or `undefined` for the default.
 *
 * @example
 * const serializers: SerializerOverrides = {
 *   nodes: { callout: (_node, { children }) => `Note: ${children()}` },
 *   blocks: { newsletter_form: () => "" },
 *   entries: { product: (_entry, { render }) => `${render()}\n\nPrices include VAT.` },
 * };
 */
export interface SerializerOverrides {
  /** By JSON rich text node type or HTML tag name. `children()` gives the markdown of the node's content. */
  nodes?: Record<string, (node: RichTextNode, helpers: { children(): string }) => string | undefined>;
  /** By modular block UID. `render()` gives the default markdown. */
  blocks?: Record<string, (block: Values, helpers: { render(): string }) => string | undefined>;
  /** By content type UID: all that follows the entry's title. `render()` gives the default markdown. */
  entries?: Record<string, (entry: Entry, helpers: { render(): string }) => string | undefined>;
}

export interface SerializeOptions extends SerializerOverrides {
  /** The entry's schema. Without one, each field's kind is inferred from its value. */
  contentType?: ContentType;
  /** The schemas of referenced entries, and of the entry itself through `_content_type_uid`. */
  contentTypes?: ContentType[];
  /** Types whose entries show inside the page even when they have a URL. */
  embeddedTypes?: string[];
  /** Rewrites each link that an editor wrote. Images, assets and the URLs of resolved entries stay as they are. */
  mapUrl?(url: string): string;
  /** In which times are shown, such as `Europe/Paris`. Default: UTC. */
  timeZone?: string;
  /** Plain text, such as a price, to follow the link to a referenced or embedded page. Menus go without. */
  cardFacts?(entry: Entry): string;
}

export interface RichTextOptions extends SerializeOptions {
  /** The `_embedded_items` of the entry that holds the rich text. */
  embeddedItems?: Entry["_embedded_items"];
}

export interface SummaryOptions extends SerializeOptions {
  /** The longest description, in characters. Default 160. */
  maxLength?: number;
}

/** Plain text, not markdown. */
export interface EntrySummary {
  title: string;
  url?: string;
  description: string;
}

export interface Section {
  /** The heading as plain text, unique within the page. */
  name: string;
  level: number;
  /** The offset of the heading. */
  start: number;
  /** The offset of the next heading of the same or a higher level, or the page's length. */
  end: number;
}

/** Passed in, not imported, so that the lazy entry can leave out those it does not need. */
export interface Parsers {
  parseHtml(html: string): RichTextNode;
  markdownToHtml(markdown: string): string;
  /** The fields of values that have no schema. */
  inferFields(values: Values): Field[];
}

/** The field values of an entry, a group or a block. */
export type Values = Record<string, unknown>;
