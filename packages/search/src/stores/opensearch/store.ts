import {
  type Address,
  compareValues,
  type ListQuery,
  type ListResult,
  type Scalar,
  toPathKey,
} from "@contentstack-webmcp/cda-queries/internal";
import { type LinkQuery, type Links, mapPaced, type Page } from "@contentstack-webmcp/pages/internal";
import type { Client } from "@opensearch-project/opensearch";
import type { Vocabulary } from "../../ranking/types.ts";
import type { IndexState, Matches, PageChanges, PageStore, SearchQuery } from "../types.ts";
import { allOf, inOrderOf, selectionQuery, toSort } from "./filters.ts";
import { searchLinks } from "./links.ts";
import { TERM_ID, toRecord } from "./records.ts";
import { type Buckets, pagesOf, QUICKLY, Searcher } from "./requests.ts";
import { searchPages } from "./search.ts";
import { loadVocabulary } from "./vocabulary.ts";

export const STATE_ID = "state";
const CONFLICT = 409;
const MAX_PAGES_AT_A_PATH = 100;
const MAX_VALUES_COUNTED = 50_000;
const KEYS_PER_QUERY = 5000;
const MAX_TERMS_REMEMBERED = 200_000;

type Write = [id: string, record: object];

/** Writes go through an alias of their own, so that a late one cannot bring a deleted index back. */
export const writeAlias = (index: string): string => `${index}-write`;

const idOf = (locale: string, key: string): string => `${key}/${locale}`;

/** The pages of one OpenSearch index. */
export class OpenSearchStore implements PageStore {
  readonly matchesRows = true;
  readonly #searcher: Searcher;
  readonly #vocabularies = new Map<string, Vocabulary>();
  readonly #writtenTerms = new Set<string>();

  constructor(
    readonly client: Client,
    readonly index: string,
    public state?: IndexState,
  ) {
    this.#searcher = new Searcher(client, index, QUICKLY);
  }

  async saveState(state: IndexState): Promise<void> {
    // Whoever reads this state must find the writes that it stands for.
    await this.client.indices.refresh({ index: this.index });
    await this.#send([[STATE_ID, { state }]], state.revision);
    this.state = state;
    this.#vocabularies.clear();
  }

  async write({ locale, put, remove, revision }: PageChanges): Promise<void> {
    const records = await mapPaced(put, async (page) => ({
      key: page.key,
      ...(await toRecord(locale, page)),
    }));
    const terms = [...new Set(records.flatMap((record) => record.terms))].filter(
      (term) => !this.#writtenTerms.has(term),
    );
    await this.#send(
      [
        // An empty record keeps its revision, which a deleted one forgets after a minute.
        ...remove.map((key): Write => [idOf(locale, key), {}]),
        ...records.map(({ key, record }): Write => [idOf(locale, key), record]),
        ...terms.map((term): Write => [TERM_ID + term, { term, length: term.length }]),
      ],
      revision,
    );
    if (this.#writtenTerms.size > MAX_TERMS_REMEMBERED) this.#writtenTerms.clear();
    for (const term of terms) this.#writtenTerms.add(term);
  }

  async get(locale: string, key: string): Promise<Page | undefined> {
    const query = { ids: { values: [idOf(locale, key)] } };
    return pagesOf(await this.#searcher.ask({ query, size: 1 }))[0];
  }

  async atAddress(locale: string, { url, paths }: Address): Promise<Page[]> {
    const filter = [{ term: { locale } }, { terms: { path: paths.map(toPathKey) } }];
    // Very many entries can share a path and differ in their query, so an exact one goes first.
    const should = { terms: { storedUrl: paths.map((path) => path + url.search) } };
    const query = { bool: { filter, should } };
    return pagesOf(await this.#searcher.ask({ query, size: MAX_PAGES_AT_A_PATH, sort: ["_score", "uid"] }));
  }

  async list(locale: string, query: ListQuery): Promise<ListResult<Page> & { total: number }> {
    const selected = allOf([{ term: { listedIn: locale } }, selectionQuery(query)]);
    const { collation } = query.sort;
    const collated = collation && (await this.#listCollated(selected, query));
    if (collated) return collated;
    const answer = await this.#searcher.ask({
      query: selected,
      sort: toSort(query.sort),
      from: query.offset,
      size: query.limit,
      track_total_hits: true,
    });
    return {
      items: pagesOf(answer),
      total: answer.hits.total.value,
      ...(collation && { isUncollated: true }),
    };
  }

  /** OpenSearch collates only with a plugin. So the texts are sorted here, and it gives the pages that hold some. */
  async #listCollated(
    selected: object,
    { sort, offset, limit }: ListQuery,
  ): Promise<{ items: Page[]; total: number } | undefined> {
    const { counts, total } = await this.#countValuesIn(selected, sort.path);
    if (counts.size >= MAX_VALUES_COUNTED) return undefined;
    const shown: Scalar[] = [];
    let seen = 0;
    let skipped = 0;
    for (const value of [...counts.keys()].sort(compareValues(sort))) {
      if (seen >= offset + limit) break;
      seen += counts.get(value) ?? 0;
      if (seen <= offset) skipped = seen;
      else shown.push(value);
    }
    const answer = await this.#searcher.ask({
      query: { bool: { filter: selected, must: inOrderOf(sort.path, shown, seen < offset + limit) } },
      sort: ["_score", "uid"],
      from: offset - skipped,
      size: limit,
    });
    return { items: pagesOf(answer), total };
  }

  async search(locale: string, query: SearchQuery): Promise<Matches> {
    const vocabulary = this.#vocabularies.get(locale) ?? (await loadVocabulary(this.#searcher, locale));
    this.#vocabularies.set(locale, vocabulary);
    return searchPages(this.#searcher, vocabulary, locale, query);
  }

  links(locale: string, query: LinkQuery): Promise<Links> {
    return searchLinks(this.#searcher, locale, query);
  }

  countTypes(locale: string): Promise<Map<string, number>> {
    return this.#searcher.countBy({ term: { listedIn: locale } }, "contentType");
  }

  async countValues(locale: string, contentType: string, path: string): Promise<Map<Scalar, number>> {
    const selected = allOf([{ term: { listedIn: locale } }, { term: { contentType } }]);
    return (await this.#countValuesIn(selected, path)).counts;
  }

  async #countValuesIn(query: object, path: string): Promise<{ counts: Map<Scalar, number>; total: number }> {
    const include = `"${path} ".*`;
    const { aggregations, hits } = await this.#searcher.ask<{ values: Buckets }>({
      query,
      aggs: { values: { terms: { field: "facets", include, size: MAX_VALUES_COUNTED } } },
      track_total_hits: true,
    });
    const { buckets } = aggregations.values;
    const counts = new Map(
      buckets.map(({ key, doc_count }) => [JSON.parse(key.slice(path.length)), doc_count]),
    );
    return { counts, total: hits.total.value };
  }

  async findDependents(keys: string[]): Promise<string[]> {
    await this.client.indices.refresh({ index: this.index });
    const unhurried = new Searcher(this.client, this.index);
    const batches: string[][] = [];
    for (let at = 0; at < keys.length; at += KEYS_PER_QUERY) {
      const query = { terms: { dependencies: keys.slice(at, at + KEYS_PER_QUERY) } };
      batches.push([...(await unhurried.countBy(query, "key")).keys()]);
    }
    return batches.flat();
  }

  async #send(writes: Write[], version: number): Promise<void> {
    if (writes.length === 0) return;
    const body = writes.flatMap(([_id, record]) => [
      { index: { _id, version, version_type: "external_gte" } },
      record,
    ]);
    const { items } = (await this.client.bulk({ index: writeAlias(this.index), require_alias: true, body }))
      .body;
    // A conflict means that another process has written something newer.
    const failed = items.find(({ index: item }) => item?.error && item.status !== CONFLICT);
    if (failed) throw new Error(`OpenSearch refused a write: ${failed.index?.error?.type}`);
  }
}
