import {
  type Collection,
  type EntryHead,
  type ListQuery,
  type LocaleRequest,
  type Repository,
  type Scalar,
  type Term,
  toTermList,
} from "@contentstack-webmcp/cda-queries/internal";
import { type Page, targetsPath, unpackTarget } from "./page.ts";

/** Selects the listed pages of a type that have a URL. */
export interface LinkQuery {
  contentType: string;
  /** Also those that are marked noindex. */
  withNoindex?: boolean;
  offset: number;
  limit: number;
}

export interface PageLink {
  title: string;
  url: string;
  summary: string;
}

export interface Links {
  items: PageLink[];
  total: number;
}

/** Pages, live or stored: the only interface for reading them. Only `get` and `atAddress` see unlisted ones. */
export interface PageCollection extends Collection<Page> {
  /** Oldest first, at any offset. Left out: `list` is asked for the whole type. */
  links?(locale: string, query: LinkQuery): Promise<Links>;
  /** How many pages each type has. */
  countTypes?(locale: string): Promise<Map<string, number>>;
  /** How many pages of a type hold each value at a path of their `values`. */
  countValues?(locale: string, contentType: string, path: string): Promise<Map<Scalar, number>>;
}

export interface PageRepository<Pages extends PageCollection = PageCollection> extends Repository<Page> {
  collection: Pages;
  /** Whether the collection has every page at hand, so that counts are right and cost no request. */
  isWhole: boolean;
}

/** What every call may say of its caller. */
export interface CallContext extends LocaleRequest {
  signal?: AbortSignal;
  /** Personalize aliases. They apply to reads and lists. */
  variants?: readonly string[];
}

/** An edit moves no page in this order, so a crawl that takes a while misses none. */
export const OLDEST_FIRST = { path: "created_at", descending: false };

/** The list that a `LinkQuery` selects from. */
export const toListQuery = (
  { contentType }: Pick<LinkQuery, "contentType">,
  limit = Number.MAX_SAFE_INTEGER,
): ListQuery => ({
  contentType,
  where: [],
  sort: OLDEST_FIRST,
  offset: 0,
  limit,
});

/** Answers a `LinkQuery` from the listed pages of its type, in their order. */
export function selectLinks(
  pages: (EntryHead & { summary?: string })[],
  { withNoindex, offset, limit }: LinkQuery,
): Links {
  const wanted = pages.filter(({ url, noindex }) => url && (withNoindex || !noindex));
  return { items: wanted.slice(offset, offset + limit).map(toLink), total: wanted.length };
}

export const toLink = ({
  title,
  url = "",
  summary = "",
}: Partial<PageLink> & { title: string }): PageLink => ({
  title,
  url,
  summary,
});

/** The `terms` and `targets` of a repository whose pages are stored. They come from what the pages hold. */
export function storedLookups(
  collection: PageCollection,
  taxonomiesIn: (locale: string) => Promise<Record<string, Term[]>>,
): Pick<PageRepository, "terms" | "targets"> {
  async function valuesIn(locale: string, contentType: string, path: string): Promise<string[]> {
    const counts = await collection.countValues?.(locale, contentType, path);
    return Array.from(counts?.keys() ?? [], String);
  }
  return {
    terms: async (locale, contentType, { taxonomy = "", queryPath }) =>
      toTermList((await taxonomiesIn(locale))[taxonomy] ?? [], () =>
        valuesIn(locale, contentType, queryPath),
      ),
    targets: async (locale, contentType, field) =>
      (await valuesIn(locale, contentType, targetsPath(field))).map(unpackTarget),
  };
}

export async function findLinks(
  collection: PageCollection,
  locale: string,
  query: LinkQuery,
): Promise<Links> {
  if (collection.links) return collection.links(locale, query);
  return selectLinks((await collection.list(locale, toListQuery(query))).items, query);
}
