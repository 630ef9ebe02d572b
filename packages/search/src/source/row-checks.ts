import {
  type Clause,
  createMatcher,
  createSelectionMatcher,
  type ListQuery,
  type ListResult,
  needsRows,
  WebMcpError,
} from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages/internal";
import type { Matches, PageReader, SearchQuery } from "../stores/types.ts";

// A site's own store may not know rows. It gets the other clauses, and its pages are checked here.

const BATCH_SIZE = 200;
const MAX_PAGES_CHECKED = 5000;

const withoutRows = (where: Clause[]): Clause[] => where.filter(({ inOneRow }) => !inOneRow);

function checkSize(pages: number): void {
  if (pages <= MAX_PAGES_CHECKED) return;
  throw new WebMcpError("invalid_input", "Those filters leave too many entries to check. Add a filter.");
}

async function listChecked(store: StoreQueries, locale: string, query: ListQuery): Promise<ListResult<Page>> {
  const wider = { ...query, where: withoutRows(query.where) };
  if (!query.where.some(needsRows)) return store.list(locale, wider);
  const matches = createMatcher(query.where);
  const found: Page[] = [];
  for (let offset = 0, count = 1; offset < count; offset += BATCH_SIZE) {
    const { items, total = 0 } = await store.list(locale, { ...wider, offset, limit: BATCH_SIZE });
    checkSize(total);
    count = total;
    found.push(...items.filter(({ values }) => matches(values)));
  }
  return { items: found.slice(query.offset, query.offset + query.limit), total: found.length };
}

async function searchChecked(store: StoreQueries, locale: string, query: SearchQuery): Promise<Matches> {
  const within = query.within?.map((selection) => ({ ...selection, where: withoutRows(selection.where) }));
  if (!query.within?.some(({ where }) => where.some(needsRows)))
    return store.search(locale, { ...query, within });
  const fits = createSelectionMatcher(query.within);
  for (let { limit } = query; ; limit *= 2) {
    checkSize(limit);
    const matches = await store.search(locale, { ...query, within, limit });
    const hits = matches.hits.filter(({ page }) => fits(page));
    if (matches.hasMore && hits.length <= query.limit) continue;
    const total = matches.hasMore ? undefined : hits.filter(({ loose }) => !loose).length;
    return { ...matches, hits: hits.slice(0, query.limit), total, hasMore: hits.length > query.limit };
  }
}

type StoreQueries = Pick<PageReader, "list" | "search">;

export const withRowChecks = (store: StoreQueries): StoreQueries => ({
  list: (locale, query) => listChecked(store, locale, query),
  search: (locale, query) => searchChecked(store, locale, query),
});
