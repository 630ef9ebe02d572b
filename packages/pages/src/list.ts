import {
  type Clause,
  compareValues,
  createMatcher,
  type FilterField,
  type FilterValues,
  findType,
  isInRowsOf,
  type Listed,
  type ListQuery,
  type ListRequest,
  type ListResult,
  list,
  NeedsReplicaError,
  rowsOf,
  WebMcpError,
} from "@contentstack-webmcp/cda-queries/internal";
import { OLDEST_FIRST, type PageRepository } from "./collection.ts";
import type { Page } from "./page.ts";

const MAX_PAGES_SORTED = 500;

/** The rows of a field's group that the filters match. Without rows or such filters, the page as a whole. */
function matchingRows(values: FilterValues, field: FilterField, where: Clause[]): FilterValues[] {
  const filters = where.flatMap(({ inOneRow }) => inOneRow ?? []);
  const matching = filters
    .filter(({ group }) => isInRowsOf(group, field))
    .flatMap((filter) => rowsOf(values, filter.group).filter(createMatcher(filter.where)));
  return matching.length > 0 ? matching : [values];
}

/** Neither the CDA nor a store sorts by a field with several values, so each page's first in the order stands for it. */
async function listByRows(
  { collection, isWhole }: PageRepository,
  locale: string,
  query: ListQuery,
  field: FilterField,
): Promise<ListResult<Page>> {
  const { sort, where, offset, limit } = query;
  const whole = { ...query, sort: OLDEST_FIRST, offset: 0, limit: MAX_PAGES_SORTED };
  const { items, total = 0, hasMore } = await collection.list(locale, whole);
  if (hasMore || total > items.length) {
    const message = `These entries are too many to sort by ${field.name}. Add a filter, such as a bound on it.`;
    // The CDA gives fewer at once than a replica does.
    throw new (isWhole ? WebMcpError : NeedsReplicaError)("invalid_input", message);
  }
  const compare = compareValues(sort);
  const ranked = items.map((page) => {
    const values = matchingRows(page.values, field, where).flatMap((row) => row[sort.path] ?? []);
    return { page, value: values.sort(compare)[0] };
  });
  const sorted = ranked.sort((a, b) => compare(a.value, b.value)).map(({ page }) => page);
  return { items: sorted.slice(offset, offset + limit), total: items.length };
}

/** Lists pages, which unlike entries also sort by a number or date of a repeated group. */
export function listPages(repository: PageRepository, request: ListRequest): Promise<Listed<Page>> {
  const { collection, types } = repository;
  return list(repository, request, (locale, query) => {
    const field = findType(types, query.contentType).fields.find(({ path }) => path === query.sort.path);
    return field?.group ? listByRows(repository, locale, query, field) : collection.list(locale, query);
  });
}
