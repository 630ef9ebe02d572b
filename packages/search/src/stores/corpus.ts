import {
  type Address,
  compareValues,
  createMatcher,
  type FilterValues,
  type ListQuery,
  pathsOf,
  type Scalar,
  type Selection,
  toPathKeys,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  countBy,
  type LinkQuery,
  type Links,
  type Page,
  type PageLink,
  toListQuery,
} from "@contentstack-webmcp/pages/internal";
import { planSearch } from "../ranking/plan.ts";
import { rank } from "../ranking/rank.ts";
import type { IndexReader } from "../ranking/types.ts";
import type { Matches, PageReader, SearchQuery } from "./types.ts";

const MAX_SORT_ORDERS = 32;

/** A path that no field has. It holds the page's `noindex`, or nothing if the page has no URL. */
export const NOINDEX_PATH = "$noindex";

/** What a page has in the columns. */
export const columnValuesOf = ({ values, url, noindex = false }: Page): FilterValues =>
  url ? { ...values, [NOINDEX_PATH]: [noindex] } : values;

/** What filters and sorts need of a page. */
export interface PageRow {
  id: number;
  values: FilterValues;
}

/** The pages of one locale at one moment, in memory or in a snapshot's files. Listed pages have ids. */
export interface Corpus {
  /** How many listed pages each type has. */
  counts: Map<string, number>;
  reader: IndexReader;
  get(key: string): Promise<Page | undefined>;
  atPaths(paths: string[]): Promise<Page[]>;
  withIds(ids: number[]): Promise<Page[]>;
  linksTo(ids: number[]): Promise<PageLink[]>;
  /** The pages of a type, with at least their values at these paths. */
  rows(contentType: string, paths: string[]): Promise<PageRow[]>;
  /** By id, the `placeOf` each page that may share its URL with another. */
  sharedPlaces(): Promise<Map<number, string>>;
  /** Breaks ties. These texts are in the same order as the pages' keys, which a snapshot would have to download. */
  sortKeyOf(id: number): string;
}

/** The places that several of these pages have, by id. */
export function findSharedPlaces(places: [id: number, place: string][]): [id: number, place: string][] {
  const counts = countBy(places, ([, place]) => [place]);
  return places.filter(([, place]) => counts.get(place) !== 1);
}

function compareRows(corpus: Corpus, sort: ListQuery["sort"]): (a: PageRow, b: PageRow) => number {
  const compare = compareValues(sort);
  return (a, b) =>
    compare(a.values[sort.path]?.[0], b.values[sort.path]?.[0]) ||
    (corpus.sortKeyOf(a.id) < corpus.sortKeyOf(b.id) ? -1 : 1);
}

// Sorting takes most of a list's time, so the latest orders are kept.
const sortOrders = new WeakMap<Corpus, Map<string, number[]>>();

async function sortIds(corpus: Corpus, { contentType, sort }: ListQuery): Promise<number[]> {
  const orders = sortOrders.get(corpus) ?? new Map<string, number[]>();
  sortOrders.set(corpus, orders);
  const name = `${contentType} ${sort.path} ${sort.descending} ${sort.collation}`;
  const known = orders.get(name);
  if (known) return known;
  const rows = await corpus.rows(contentType, [sort.path]);
  const ids = rows.toSorted(compareRows(corpus, sort)).map(({ id }) => id);
  if (orders.size >= MAX_SORT_ORDERS) orders.clear();
  orders.set(name, ids);
  return ids;
}

async function selectIds(corpus: Corpus, within: Selection[]): Promise<Set<number>> {
  const ids = new Set<number>();
  const selections = within.map(async ({ contentType, where }) => {
    const matches = createMatcher(where);
    for (const { id, values } of await corpus.rows(contentType, pathsOf(where)))
      if (matches(values)) ids.add(id);
  });
  await Promise.all(selections);
  return ids;
}

async function listIds(corpus: Corpus, query: ListQuery): Promise<number[]> {
  const [sorted, selected] = await Promise.all([
    sortIds(corpus, query),
    query.where.length > 0 ? selectIds(corpus, [query]) : undefined,
  ]);
  return selected ? sorted.filter((id) => selected.has(id)) : sorted;
}

/** Lists, filters, counts and searches, over memory and files alike. It loads only the pages that it gives. */
export abstract class CorpusCollection implements PageReader {
  readonly matchesRows = true;

  /** `unseenPages` are pages that are not here. They are counted so that a word's rarity stays right. */
  constructor(readonly unseenPages = 0) {}

  protected abstract corpusOf(locale: string): Corpus | Promise<Corpus>;

  async get(locale: string, key: string): Promise<Page | undefined> {
    return (await this.corpusOf(locale)).get(key);
  }

  async atAddress(locale: string, { paths }: Address): Promise<Page[]> {
    return (await this.corpusOf(locale)).atPaths(toPathKeys(paths));
  }

  async list(locale: string, query: ListQuery): Promise<{ items: Page[]; total: number }> {
    const corpus = await this.corpusOf(locale);
    const ids = await listIds(corpus, query);
    const items = await corpus.withIds(ids.slice(query.offset, query.offset + query.limit));
    return { items, total: ids.length };
  }

  async links(locale: string, query: LinkQuery): Promise<Links> {
    const { withNoindex, offset, limit } = query;
    const corpus = await this.corpusOf(locale);
    const operators = { $in: withNoindex ? [false, true] : [false] };
    const where = [{ anyOf: [{ path: NOINDEX_PATH, operators }] }];
    const ids = await listIds(corpus, { ...toListQuery(query), where });
    return { items: await corpus.linksTo(ids.slice(offset, offset + limit)), total: ids.length };
  }

  async search(locale: string, { queries, within, limit }: SearchQuery): Promise<Matches> {
    const corpus = await this.corpusOf(locale);
    const { reader } = corpus;
    const [plan, selected, places] = await Promise.all([
      planSearch(queries, { ...reader, documentCount: reader.documentCount + this.unseenPages }),
      within && selectIds(corpus, within),
      corpus.sharedPlaces(),
    ]);
    const { hits, ...counts } = await rank(plan, reader, {
      limit,
      keyOf: (id) => corpus.sortKeyOf(id),
      filter: selected && ((id) => selected.has(id)),
      groups: places,
    });
    const pages = await corpus.withIds(hits.map(({ id }) => id));
    return {
      hits: hits.map(({ id, ...verdict }, at) => ({ page: pages[at] as Page, ...verdict })),
      ...counts,
      plan,
    };
  }

  async countTypes(locale: string): Promise<Map<string, number>> {
    return (await this.corpusOf(locale)).counts;
  }

  async countValues(locale: string, contentType: string, path: string): Promise<Map<Scalar, number>> {
    const rows = await (await this.corpusOf(locale)).rows(contentType, [path]);
    return countBy(rows, ({ values }) => values[path] ?? []);
  }
}
