import { WebMcpError } from "@contentstack-webmcp/cda-queries/config";
import {
  compileFilters,
  type FilterField,
  findType,
  matchFilterField,
  resolveLocale,
  type Selection,
  type TypeInfo,
  toUrlKey,
} from "@contentstack-webmcp/cda-queries/queries";
import { EXTRA_PAGES } from "../pages/extra-pages.ts";
import { factsToShow, type Page } from "../pages/page.ts";
import { toSearchText } from "../pages/search-text.ts";
import { checkQueries, findSnippet } from "../ranking/index.ts";
import type { Matches, SearchQuery } from "../stores/types.ts";
import { findEntryAt } from "./read.ts";
import type { PageCollection, PageRepository, SearchHit, SearchRequest, SearchResult } from "./types.ts";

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
  collection: PageCollection,
  types: TypeInfo[],
  { filters = [] }: SearchRequest,
): Promise<Selected[]> {
  const refusals: { error: WebMcpError; hasFields: boolean }[] = [];
  const compiled = types.map(async (type) => {
    try {
      return [{ contentType: type.uid, ...(await compileFilters({ collection, type }, filters)) }];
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

const placeOf = ({ url, key }: Page): string => (url ? toUrlKey(url) : key);

/** Entries that share a URL are one page to a visitor, so only the best of them is a hit. */
async function searchDistinct(collection: PageCollection, query: SearchQuery): Promise<Matches> {
  for (let { limit } = query; ; limit *= 2) {
    const matches = await collection.search({ ...query, limit });
    const places = matches.hits.map(({ page }) => placeOf(page));
    const hits = matches.hits.filter((_, at) => places.indexOf(places[at] ?? "") === at);
    if (hits.length < query.limit && matches.hasMore) continue;
    const repeats = matches.hits.filter((hit) => !hit.loose && !hits.includes(hit)).length;
    const total = matches.total === undefined ? undefined : matches.total - repeats;
    return { ...matches, hits, total, hasMore: matches.hasMore || hits.length > query.limit };
  }
}

/** Text that `extraPages` adds at a listed entry's URL is part of that entry's page. */
async function toWholePage(repository: PageRepository, page: Page, locale: string): Promise<Page> {
  const entry = page.contentType === EXTRA_PAGES && (await findEntryAt(repository, page, locale));
  if (!entry || entry.unlisted) return page;
  const belowTitle = page.markdown.replace(/^# .*/, "");
  return { ...entry, markdown: entry.markdown + belowTitle };
}

/** A hit names a section only if its page is longer than `maxReadChars`. */
export async function search(
  repository: PageRepository,
  request: CheckedSearch,
  maxReadChars: number,
): Promise<SearchResult> {
  const { queries, contentType, filters = [], offset, limit } = request;
  const types = contentType ? [findType(repository.types, contentType)] : repository.types;
  const locale = await resolveLocale(repository, request);
  const collection = repository.in(locale);
  const within = contentType || filters.length > 0 ? await select(collection, types, request) : undefined;
  const query = { queries, within, limit: offset + limit };
  const { hits, plan, total, hasMore, partial } = await searchDistinct(collection, query);

  async function toHit({ page: matched, loose }: Matches["hits"][number]): Promise<SearchHit> {
    const page = await toWholePage(repository, matched, locale);
    const { contentType, uid, title, url } = page;
    const filtered = within?.find((selected) => selected.contentType === contentType)?.fields ?? [];
    const type = types.find((each) => each.uid === contentType);
    const values = type ? factsToShow(page, type, filtered) : {};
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
    hits: await Promise.all(hits.slice(offset, query.limit).map(toHit)),
    total,
    hasMore,
    partial,
    locale: locale || undefined,
    language,
    missing: plan.missing,
    types: types.filter(({ uid }) => within?.some(({ contentType }) => contentType === uid) ?? true),
  };
}
