import { mapPaced, type Page, placeOf } from "@contentstack-webmcp/pages/internal";
import { analyzeText } from "../../ranking/analyze.ts";
import { InvertedIndex } from "../../ranking/inverted-index.ts";
import { findMissing, planSearch } from "../../ranking/plan.ts";
import { type EngineQuery, rank, toEngineQueries } from "../../ranking/rank.ts";
import { toSearchText } from "../../ranking/search-text.ts";
import type { SearchPlan, Vocabulary } from "../../ranking/types.ts";
import type { Matches, SearchQuery } from "../types.ts";
import { allOf, anyOf, selectionQuery } from "./filters.ts";
import { type Buckets, pagesOf, type Searcher } from "./requests.ts";

/** OpenSearch's own order is rough, so this many of its best pages are ranked again here. */
const CANDIDATES = 20;
const TITLE_BOOST = 2;
const BEST_FIRST = { sort: ["_score", "key"], track_total_hits: false };

const SHARED_PLACES = { shared: { terms: { field: "place", min_doc_count: 2, size: 1000 } } };

type Reading = EngineQuery["words"][number]["readings"][number];

const bestOf = (queries: object[]): object => (queries.length > 0 ? { dis_max: { queries } } : anyOf([]));

const holds = (field: string, terms: string[], boost = 1): object => ({
  bool: { must: terms.map((term) => ({ term: { [field]: term } })), boost: boost / terms.length },
});

const worth = (boost: number, filter: object): object => ({ constant_score: { filter, boost } });

/** Adds up the words, each by its best reading. */
const sumOver = ({ words }: EngineQuery, toQuery: (reading: Reading) => object): object =>
  anyOf(words.map(({ readings }) => bestOf(readings.map(toQuery))));

/** BM25 over a phrasing's words, in the text and again in the title. */
function scoreQuery(phrasing: EngineQuery): object {
  return anyOf([
    sumOver(phrasing, ({ terms, closeness }) => holds("text", terms, closeness)),
    sumOver(phrasing, ({ terms, closeness }) => holds("title", terms, closeness * TITLE_BOOST)),
  ]);
}

function goodMatchQuery(phrasing: EngineQuery): object {
  const query = anyOf([
    sumOver(phrasing, ({ terms, share }) => worth(share, holds("text", terms))),
    sumOver(phrasing, ({ terms, titleShare }) => worth(titleShare, holds("title", terms))),
  ]);
  const filter = phrasing.words
    .filter(({ isRequired }) => isRequired)
    .map(({ readings }) =>
      anyOf(readings.flatMap(({ terms, isHint }) => (isHint ? [] : holds("text", terms)))),
    );
  return allOf([...filter, { function_score: { query, min_score: phrasing.minShare } }]);
}

async function rankCandidates(
  plan: SearchPlan,
  pages: Page[],
): Promise<{ ranked: Matches["hits"]; missing: string[] }> {
  const texts = new InvertedIndex();
  await mapPaced(pages, async (page) => {
    const analyzed = await analyzeText(toSearchText(page));
    // Ranking reads only the plan's terms, and indexing the others takes time.
    const held = plan.terms.filter((term) => analyzed.terms.has(term));
    texts.add({ ...analyzed, terms: new Map(held.map((term) => [term, analyzed.terms.get(term) ?? 0])) });
  });
  const reader = texts.reader();
  const groups = new Map(pages.map((page, id) => [id, placeOf(page)]));
  const { hits } = await rank(plan, reader, {
    groups,
    limit: CANDIDATES,
    keyOf: (id) => pages[id]?.key ?? "",
  });
  return {
    ranked: hits.map(({ id, ...verdict }) => ({ page: pages[id] as Page, ...verdict })),
    // OpenSearch's vocabulary cannot tell that "head lamp" holds "headlamp", but the candidates can.
    missing: await findMissing(plan.phrasings, reader),
  };
}

export async function searchPages(
  searcher: Searcher,
  vocabulary: Vocabulary,
  locale: string,
  { queries, within, limit }: SearchQuery,
): Promise<Matches> {
  const plan = await planSearch(queries, vocabulary);
  const phrasings = toEngineQueries(plan).filter(({ words }) => words.length > 0);
  const must = anyOf(phrasings.map(scoreQuery));
  const filter = [
    { term: { listedIn: locale } },
    { bool: { must_not: { terms: { text: plan.excluded.terms } } } },
    ...(within ? [anyOf(within.map(selectionQuery))] : []),
  ];
  const first = await searcher.ask({ query: { bool: { must, filter } }, size: CANDIDATES, ...BEST_FIRST });
  const candidates = pagesOf(first);

  const must_not = [
    { terms: { key: candidates.map(({ key }) => key) } },
    { terms: { place: candidates.map(placeOf) } },
  ];
  const otherGood = { must_not, filter: [...filter, anyOf(phrasings.map(goodMatchQuery))] };
  const counting = { query: { bool: otherGood }, aggs: SHARED_PLACES, track_total_hits: true };
  const [others, { ranked, missing }] = await Promise.all([
    candidates.length === CANDIDATES ? searcher.ask<{ shared: Buckets }>(counting) : undefined,
    rankCandidates(plan, candidates),
  ]);
  const good = ranked.filter(({ loose }) => !loose);
  const byPlace = new Map<string, Page>();
  // The good matches past the candidates keep OpenSearch's order. Most searches only count them.
  if (others?.hits.total.value && good.length < limit) {
    const answer = await searcher.ask({
      query: { bool: { must, ...otherGood } },
      size: limit,
      ...BEST_FIRST,
    });
    for (const page of pagesOf(answer)) if (!byPlace.has(placeOf(page))) byPlace.set(placeOf(page), page);
  }
  const further = Array.from(byPlace.values(), (page) => ({ page, loose: false }));
  const repeats =
    others?.aggregations.shared.buckets.reduce((sum, { doc_count }) => sum + doc_count - 1, 0) ?? 0;
  const total = good.length + (others?.hits.total.value ?? 0) - repeats;
  const hits = total > good.length ? [...good, ...further] : ranked;
  return {
    hits: hits.slice(0, limit),
    total,
    hasMore: Math.max(total, hits.length) > limit,
    plan: { ...plan, missing },
  };
}
