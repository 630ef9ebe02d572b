import type { ContentType, Entry } from "@contentstack-webmcp/cda-queries";
import { nameOf } from "../fields/names.ts";
import type { Parsers, SerializeOptions, Values } from "../types.ts";
import { firstText, isRecord, isResolved, listOf } from "../values.ts";

/** What all the entries on one page share. */
interface PageContext {
  options: SerializeOptions;
  parsers: Parsers;
  /** The locale of the page's own entry, in which all its numbers are written. */
  locale: string;
  /** The entries that the page has shown in full, so that shared references and cycles end. */
  shown: Set<unknown>;
}

/** What the fields of one entry share. */
export interface EntryContext extends PageContext {
  /** The entry's SEO texts, which are judged once the rest of the page is known. */
  seo: { label: string; text: string }[];
  title: string;
  /** The entries and assets that its rich text may embed, by UID. */
  embedded?: Map<unknown, Entry>;
}

/** The context of a page's own entry. */
export function rootContext(entry: Values, options: SerializeOptions, parsers: Parsers): EntryContext {
  return entryContext(entry, { options, parsers, locale: firstText(entry.locale, "en"), shown: new Set() });
}

export function entryContext(entry: Values, { options, parsers, locale, shown }: PageContext): EntryContext {
  const embedded = indexEmbedded(entry._embedded_items);
  const own = isMenu(entry, options) ? { ...options, cardFacts: undefined } : options;
  return { options: own, parsers, locale, shown, seo: [], title: titleOf(entry), embedded };
}

function isMenu(entry: Values, options: SerializeOptions): boolean {
  // An entry with a URL is a page, such as a restaurant's menu.
  if (firstText(entry.url)) return false;
  const { is } = nameOf(typeOf(entry, options) ?? { uid: firstText(entry._content_type_uid) });
  return Boolean(is.menu ?? is.footer);
}

function indexEmbedded(itemsByField: unknown): EntryContext["embedded"] {
  if (!isRecord(itemsByField)) return undefined;
  const items = Object.values(itemsByField).flatMap(listOf);
  return new Map(items.filter(isResolved).map((item) => [item.uid, item as Entry]));
}

export function titleOf(entry: Values): string {
  return typeof entry.title === "number" ? String(entry.title) : firstText(entry.title);
}

export function typeOf(entry: Values, options: SerializeOptions): ContentType | undefined {
  const matches = (type: ContentType | undefined): boolean => type?.uid === entry._content_type_uid;
  return (
    options.contentTypes?.find(matches) ?? (matches(options.contentType) ? options.contentType : undefined)
  );
}

/** Copies of one entry are the same entry. */
export function identityOf(entry: Values): unknown {
  return entry.uid ?? entry;
}

/** Whether an entry is a page of its own, which other pages link to. */
export function isLinked(entry: unknown, { embeddedTypes }: SerializeOptions): boolean {
  if (!isRecord(entry) || !firstText(entry.url)) return false;
  return !embeddedTypes?.includes(String(entry._content_type_uid));
}
