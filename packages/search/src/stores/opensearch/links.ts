import { type LinkQuery, type Links, OLDEST_FIRST, toLink } from "@contentstack-webmcp/pages/internal";
import { toSort } from "./filters.ts";
import { pagesOf, type Searcher } from "./requests.ts";

/** OpenSearch refuses a `from` or a `size` above this. */
const MAX_WINDOW = 10_000;

export async function searchLinks(
  searcher: Searcher,
  locale: string,
  { contentType, withNoindex, offset, limit }: LinkQuery,
): Promise<Links> {
  const filter = [
    { term: { listedIn: locale } },
    { term: { contentType } },
    { exists: { field: "storedUrl" } },
  ];
  const query = { bool: { filter, must_not: withNoindex ? [] : { term: { noindex: true } } } };
  const sorted = { query, sort: toSort(OLDEST_FIRST) };
  let after: unknown[] | undefined;
  for (let skipped = 0; skipped < offset; skipped += MAX_WINDOW) {
    const size = Math.min(offset - skipped, MAX_WINDOW);
    const { hits } = await searcher.ask({ ...sorted, search_after: after, size, _source: false });
    after = hits.hits.at(-1)?.sort ?? after;
    if (hits.hits.length < size) break;
  }
  const answer = await searcher.ask({
    ...sorted,
    search_after: after,
    size: Math.min(limit, MAX_WINDOW),
    track_total_hits: true,
    _source: ["page.title", "page.url", "page.summary"],
  });
  return { items: pagesOf(answer).map(toLink), total: answer.hits.total.value };
}
