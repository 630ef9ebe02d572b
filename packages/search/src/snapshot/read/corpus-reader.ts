import {
  type Address,
  type ListQuery,
  pathsOf,
  type Scalar,
  type Selection,
  toPathKeys,
} from "@contentstack-webmcp/cda-queries/queries";
import type { Page } from "../../pages/page.ts";
import { toListQuery } from "../../stores/links.ts";
import { SortOrders } from "../../stores/sort-orders.ts";
import type { LinkQuery, Links, Matches, PageReader, SearchQuery } from "../../stores/types.ts";
import { NOINDEX_PATH } from "../format.ts";
import type { Corpus } from "./corpus.ts";

// Loaded on demand, so that a tab downloads only the code that its calls need.
const loadSelect = (): Promise<typeof import("../../stores/select.ts")> => import("../../stores/select.ts");
const loadRanking = (): Promise<typeof import("./rank-corpus.ts")> => import("./rank-corpus.ts");

const ordersByCorpus = new WeakMap<Corpus, SortOrders<number>>();

async function sortIds(corpus: Corpus, query: ListQuery): Promise<number[]> {
  const orders = ordersByCorpus.get(corpus) ?? new SortOrders();
  ordersByCorpus.set(corpus, orders);
  const known = orders.get(query);
  if (known) return known;
  const [{ createComparator }, rows] = await Promise.all([
    loadSelect(),
    corpus.rows(query.contentType, [query.sort.path]),
  ]);
  const ids = rows.sort(createComparator(query.sort)).map(({ id }) => id);
  return orders.keep(query, ids);
}

async function selectIds(corpus: Corpus, within: Selection[]): Promise<Set<number>> {
  const loads = within.map(({ contentType, where }) => corpus.rows(contentType, pathsOf(where)));
  const [{ createSelector }, rows] = await Promise.all([loadSelect(), Promise.all(loads)]);
  const selected = rows.flat().filter(createSelector(within));
  return new Set(selected.map(({ id }) => id));
}

async function listIds(corpus: Corpus, query: ListQuery): Promise<number[]> {
  const [sorted, selected] = await Promise.all([
    sortIds(corpus, query),
    query.where.length > 0 ? selectIds(corpus, [query]) : undefined,
  ]);
  return selected ? sorted.filter((id) => selected.has(id)) : sorted;
}

/** Answers from small tables, and loads only the pages that it gives. */
export class CorpusReader implements PageReader {
  constructor(readonly corpusOf: (locale: string) => Promise<Corpus>) {}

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

  async search(locale: string, query: SearchQuery): Promise<Matches> {
    const [{ rankCorpus }, corpus] = await Promise.all([loadRanking(), this.corpusOf(locale)]);
    return rankCorpus(corpus, query, query.within && selectIds(corpus, query.within));
  }

  async countTypes(locale: string): Promise<Map<string, number>> {
    return (await this.corpusOf(locale)).counts;
  }

  async countValues(locale: string, contentType: string, path: string): Promise<Map<Scalar, number>> {
    const corpus = await this.corpusOf(locale);
    const [{ countBy }, rows] = await Promise.all([loadSelect(), corpus.rows(contentType, [path])]);
    return countBy(rows, ({ values }) => values[path] ?? []);
  }
}
