import {
  compileFilters,
  createMatcher,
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
  FILES,
  factsToShow,
  findEntryAt,
  mapPaced,
  type Page,
  type PageRepository,
} from "@contentstack-webmcp/pages/internal";
import { checkQueries } from "../ranking/query.ts";
import { toSearchText } from "../ranking/search-text.ts";
import { findSnippet } from "../ranking/snippet.ts";
import type { Matches, PageReader, SearchQuery } from "../stores/types.ts";
import { type PriceInQuery, takeAmounts } from "./amounts.ts";
import { findMatches } from "./find-matches.ts";

const MAX_LACKS = 3;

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
  /** Set when it holds only a small part of the query, or lacks its most telling word or a phrase. */
  loose?: true;
  /** Up to three telling words or phrases of the query that it does not hold. */
  lacks?: string[];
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
  /** The query's amount of money, which was not searched for. */
  price?: PriceInQuery;
  /** The best match, if the filters removed it. */
  filteredOut?: SearchHit;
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

/** The best match among the same types, if the filters remove it. */
async function findFilteredOut(
  collection: PageReader,
  locale: string,
  query: SearchQuery,
): Promise<Page | undefined> {
  const within = query.within?.map(({ contentType }) => ({ contentType, where: [] }));
  const [best] = (await findMatches(collection, locale, { ...query, within, limit: 1 })).hits;
  if (!best || best.loose) return undefined;
  const { where = [] } = query.within?.find(({ contentType }) => contentType === best.page.contentType) ?? {};
  return createMatcher(where)(best.page.values) ? undefined : best.page;
}

/** Text that `extraPages` adds at an entry's URL is part of that entry's page. */
async function toWholePage(repository: PageRepository, page: Page, locale: string): Promise<Page> {
  const entry = page.contentType === EXTRA_PAGES && page.url && (await findEntryAt(repository, page, locale));
  if (!entry) return page;
  const belowTitle = page.markdown.replace(/^# .*/, "");
  return { ...entry, markdown: entry.markdown + belowTitle };
}

/** Search splits `E3` into two words, but an answer names it as it was typed. */
function asTyped(words: string[], query: string): string[] {
  const runs: string[] = query.match(/[a-z\d]+/gi) ?? [];
  const codeOf = (word: string): string | undefined => runs.find((run) => run.split(/(\d+)/).includes(word));
  return [...new Set(words.map((word) => (runs.includes(word) ? word : (codeOf(word) ?? word))))];
}

/** A hit names a section if its page is longer than `maxReadChars`, or another section could be meant. */
export async function search(
  repository: PageRepository<PageReader>,
  request: CheckedSearch,
  maxReadChars: number,
): Promise<SearchResult> {
  const { contentType, filters = [], offset, limit } = request;
  const types = contentType ? [findType(repository.types, contentType)] : repository.types;
  const locale = await resolveLocale(repository, request);
  const { collection, isWhole } = repository;
  const within =
    contentType || filters.length > 0 ? await select(repository, locale, types, request) : undefined;
  const searched = types.filter(({ uid }) => within?.some(({ contentType }) => contentType === uid) ?? true);
  const { queries, price } = await takeAmounts(repository, { ...request, locale, types: searched });
  const query = { queries, within, limit: offset + limit };
  const [{ hits, plan, total, hasMore }, removed] = await Promise.all([
    findMatches(collection, locale, query),
    filters.length > 0 && offset === 0 ? findFilteredOut(collection, locale, query) : undefined,
  ]);
  const wholePages = hits
    .slice(offset, query.limit)
    .map(async (hit) => ({ ...hit, page: await toWholePage(repository, hit.page, locale) }));
  const shown = (await Promise.all(wholePages)).filter(({ page }) => !page.unlisted);
  // A word that no page at hand holds may still be on another.
  const missing = isWhole ? asTyped(plan.missing, request.query) : [];

  function toHit({ page, loose, lacks: lacking }: Matches["hits"][number]): SearchHit {
    const { contentType, uid, title, url } = page;
    const filtered = within?.find((selected) => selected.contentType === contentType);
    const type = types.find((each) => each.uid === contentType);
    const values = type ? factsToShow(page, type, filtered?.fields ?? [], filtered?.where) : page.facts;
    const { snippet, section, hasRivals } = findSnippet(toSearchText(page), plan, Object.values(values));
    const lacks = asTyped(lacking ?? [], request.query)
      .filter((word) => loose || !missing.includes(word))
      .slice(0, MAX_LACKS);
    return {
      ...{ contentType, uid, title, url, locale: page.locale, snippet },
      ...(section &&
        (hasRivals || page.markdown.length > maxReadChars || contentType === FILES) && { section }),
      ...(Object.keys(values).length > 0 && { values }),
      ...(loose && { loose }),
      ...(lacks.length > 0 && { lacks }),
    };
  }
  const language = hits.every(({ loose }) => loose) ? locale || (await repository.masterLocale()) : undefined;
  return {
    hits: await mapPaced(shown, toHit),
    total: isWhole ? total : undefined,
    hasMore,
    partial: !isWhole || undefined,
    locale: locale || undefined,
    language,
    missing,
    price,
    filteredOut: removed && toHit({ page: removed, loose: false }),
    types: searched,
  };
}
