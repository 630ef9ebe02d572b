import {
  compileFilters,
  type Filter,
  type FilterField,
  findType,
  matchFilterField,
  resolveLocale,
  type Selection,
  type TypeInfo,
  WebMcpError,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  type CallContext,
  EXTRA_PAGES,
  factsToShow,
  findEntryAt,
  type Page,
  type PageRepository,
  placeOf,
} from "@contentstack-webmcp/pages/internal";
import { checkQueries } from "../ranking/query.ts";
import { toSearchText } from "../ranking/search-text.ts";
import { findSnippet } from "../ranking/snippet.ts";
import type { Matches, PageReader, SearchQuery } from "../stores/types.ts";

export interface SearchRequest extends CallContext {
  query: string;
  /** Up to three other phrasings or translations. Their rankings are fused. */
  phrasings?: string[];
  contentType?: string;
  /** Without `contentType`, they leave out the types that lack their fields. */
  filters?: Filter[];
  limit: number;
  offset: number;
}

export interface SearchHit {
  contentType: string;
  uid: string;
  title: string;
  url?: string;
  /** The locale of the text. */
  locale: string;
  snippet: string;
  section?: string;
  /** Its key facts, and what it holds in the fields that were filtered on. */
  values?: Record<string, string>;
  /** Set when it holds only a small part of the query. */
  loose?: true;
}

export interface SearchResult {
  hits: SearchHit[];
  /** The locale that was searched. Left out: the master locale. */
  locale?: string;
  /** The code of that locale, the master's too. Set when nothing matches well. */
  language?: string;
  /** How many pages match well. Left out where that is unknown. */
  total?: number;
  hasMore: boolean;
  /** The words of the query that no page holds. */
  missing: string[];
  /** The content types that were searched: those that the filters fit. */
  types: TypeInfo[];
  /** Set when no replica was at hand, so that only the CDA's text fields were searched. */
  partial?: boolean;
}

type Selected = Selection & { fields: FilterField[] };

interface CheckedSearch extends SearchRequest {
  /** The query, then its other phrasings. */
  queries: string[];
}

export const checkSearch = (request: SearchRequest): CheckedSearch => ({
  ...request,
  queries: checkQueries([request.query, ...(request.phrasings ?? [])]),
});

/** Compiles the filters for each type that they fit. If they fit none, throws the error that says the most. */
async function select(
  repository: PageRepository,
  locale: string,
  types: TypeInfo[],
  { filters = [] }: SearchRequest,
): Promise<Selected[]> {
  const refusals: { error: WebMcpError; hasFields: boolean }[] = [];
  const compiled = types.map(async (type) => {
    try {
      return [{ contentType: type.uid, ...(await compileFilters({ repository, locale, type }, filters)) }];
    } catch (thrown) {
      const error = WebMcpError.from(thrown);
      if (error.code !== "invalid_input") throw thrown;
      refusals.push({ error, hasFields: filters.every(({ field }) => matchFilterField(type.fields, field)) });
      return [];
    }
  });
  const selected = (await Promise.all(compiled)).flat();
  if (selected.length > 0) return selected;
  // A type that has the fields can say what is wrong with a value. Else the longest list of choices helps most.
  refusals.sort((a, b) => b.error.message.length - a.error.message.length);
  throw (refusals.find(({ hasFields }) => hasFields) ?? refusals[0])?.error;
}

/** Entries that share a URL are one page to a visitor. A store may not know that, and give each as a hit. */
async function searchDistinct(collection: PageReader, locale: string, query: SearchQuery): Promise<Matches> {
  for (let { limit } = query; ; limit *= 2) {
    const matches = await collection.search(locale, { ...query, limit });
    const places = matches.hits.map(({ page }) => placeOf(page));
    const hits = matches.hits.filter((_, at) => places.indexOf(places[at] ?? "") === at);
    if (hits.length < query.limit && matches.hasMore) continue;
    const repeats = matches.hits.filter((hit) => !hit.loose && !hits.includes(hit)).length;
    const total = matches.total === undefined ? undefined : matches.total - repeats;
    return { ...matches, hits, total, hasMore: matches.hasMore || hits.length > query.limit };
  }
}

/** Text that `extraPages` adds at an entry's URL is part of that entry's page. */
async function toWholePage(repository: PageRepository, page: Page, locale: string): Promise<Page> {
  const entry = page.contentType === EXTRA_PAGES && page.url && (await findEntryAt(repository, page, locale));
  if (!entry) return page;
  const belowTitle = page.markdown.replace(/^# .*/, "");
  return { ...entry, markdown: entry.markdown + belowTitle };
}

/** A hit names a section only if its page is longer than `maxReadChars`. */
export async function search(
  repository: PageRepository<PageReader>,
  request: CheckedSearch,
  maxReadChars: number,
): Promise<SearchResult> {
  const { queries, contentType, filters = [], offset, limit } = request;
  const types = contentType ? [findType(repository.types, contentType)] : repository.types;
  const locale = await resolveLocale(repository, request);
  const { collection, isWhole } = repository;
  const within =
    contentType || filters.length > 0 ? await select(repository, locale, types, request) : undefined;
  const query = { queries, within, limit: offset + limit };
  const { hits, plan, total, hasMore } = await searchDistinct(collection, locale, query);
  const wholePages = hits
    .slice(offset, query.limit)
    .map(async ({ page, loose }) => ({ page: await toWholePage(repository, page, locale), loose }));
  const shown = (await Promise.all(wholePages)).filter(({ page }) => !page.unlisted);

  function toHit({ page, loose }: Matches["hits"][number]): SearchHit {
    const { contentType, uid, title, url } = page;
    const filtered = within?.find((selected) => selected.contentType === contentType);
    const type = types.find((each) => each.uid === contentType);
    const values = type ? factsToShow(page, type, filtered?.fields ?? [], filtered?.where) : {};
    const { snippet, section } = findSnippet(toSearchText(page), plan, Object.values(values));
    return {
      ...{ contentType, uid, title, url, locale: page.locale, snippet },
      ...(section && page.markdown.length > maxReadChars && { section }),
      ...(Object.keys(values).length > 0 && { values }),
      ...(loose && { loose }),
    };
  }
  const language = hits.every(({ loose }) => loose) ? locale || (await repository.masterLocale()) : undefined;
  return {
    hits: shown.map(toHit),
    total: isWhole ? total : undefined,
    hasMore,
    partial: !isWhole || undefined,
    locale: locale || undefined,
    language,
    // A word that no page at hand holds may still be on another.
    missing: isWhole ? plan.missing : [],
    types: types.filter(({ uid }) => within?.some(({ contentType }) => contentType === uid) ?? true),
  };
}
