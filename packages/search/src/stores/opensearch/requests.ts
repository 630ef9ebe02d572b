import type { Page } from "@contentstack-webmcp/pages/internal";
import type { Client } from "@opensearch-project/opensearch";

/** An agent is waiting, and the CDA can answer instead. */
export const QUICKLY = { requestTimeout: 3000, maxRetries: 0 };
const BUCKETS_PER_REQUEST = 5000;

export interface SearchResponse<Aggregations = unknown> {
  hits: { total: { value: number }; hits: { _id: string; _source: { page: Page }; sort?: unknown[] }[] };
  aggregations: Aggregations;
  error?: { type: string };
}

export interface Buckets<Key = string> {
  buckets: { key: Key; doc_count: number }[];
  after_key?: object;
}

export const pagesOf = ({ hits }: SearchResponse): Page[] => hits.hits.map(({ _source }) => _source.page);

/** Sends searches to one index. */
export class Searcher {
  constructor(
    readonly client: Client,
    readonly index: string,
    readonly options?: object,
  ) {}

  async ask<Aggregations = unknown>(body: object): Promise<SearchResponse<Aggregations>> {
    const request = { index: this.index, allow_partial_search_results: false, body: { size: 0, ...body } };
    return (await this.client.search(request, this.options)).body as unknown as SearchResponse<Aggregations>;
  }

  /** Many searches in one round trip. */
  async askAll(bodies: object[]): Promise<SearchResponse[]> {
    if (bodies.length === 0) return [];
    const body = bodies.flatMap((each) => [{}, { size: 0, ...each }]);
    const answers = (await this.client.msearch({ index: this.index, body }, this.options)).body.responses;
    const failed = (answers as unknown as SearchResponse[]).find(({ error }) => error);
    if (failed) throw new Error(`OpenSearch refused a search: ${failed.error?.type}`);
    return answers as unknown as SearchResponse[];
  }

  /** Counts the records that a query matches by each value of a field, however many values there are. */
  async countBy(query: object, field: string): Promise<Map<string, number>> {
    const counts = new Map<string, number>();
    let after: object | undefined;
    do {
      const composite = { size: BUCKETS_PER_REQUEST, after, sources: [{ value: { terms: { field } } }] };
      const answer = await this.ask<{ all: Buckets<{ value: string }> }>({
        query,
        aggs: { all: { composite } },
      });
      const { buckets, after_key } = answer.aggregations.all;
      for (const { key, doc_count } of buckets) counts.set(key.value, doc_count);
      after = buckets.length === BUCKETS_PER_REQUEST ? after_key : undefined;
    } while (after);
    return counts;
  }
}
