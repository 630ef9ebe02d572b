import type { LookUp, Vocabulary } from "../../ranking/types.ts";
import { allOf } from "./filters.ts";
import { TERM_ID } from "./records.ts";
import type { Buckets, Searcher } from "./requests.ts";

const TERMS_PER_LOOK_UP = 30;
const MAX_COUNTS_KEPT = 20_000;

/** The terms that have a record, of those named, those that start with a prefix and those near a word. */
async function findTerms(searcher: Searcher, { terms, prefixes, similar }: LookUp): Promise<string[]> {
  const queries = [
    ...prefixes.map((value) => ({ prefix: { term: { value } } })),
    ...similar.map(({ term: value, edits }) => ({
      fuzzy: { term: { value, fuzziness: edits, prefix_length: 1 } },
    })),
  ];
  const shortest = { size: TERMS_PER_LOOK_UP, sort: ["length", "term"], _source: false };
  // Most of the named terms are guesses that no page holds, and one search spares a count of each.
  const named = { query: { terms: { term: terms } }, size: terms.length, _source: false };
  const answers = await searcher.askAll([
    ...(terms.length > 0 ? [named] : []),
    ...queries.map((query) => ({ query, ...shortest })),
  ]);
  return answers.flatMap(({ hits }) => hits.hits.map(({ _id }) => _id.slice(TERM_ID.length)));
}

/** The statistics of one locale's listed pages. It keeps what it has counted, so replace it when they change. */
export async function loadVocabulary(searcher: Searcher, locale: string): Promise<Vocabulary> {
  const listed = { term: { listedIn: locale } };
  const { hits, aggregations } = await searcher.ask<{ length: { value: number | null }; languages: Buckets }>(
    {
      query: listed,
      track_total_hits: true,
      aggs: { length: { avg: { field: "length" } }, languages: { terms: { field: "language", size: 50 } } },
    },
  );
  let kept = new Map<string, number>();
  return {
    documentCount: hits.total.value,
    meanLength: aggregations.length.value ?? 0,
    languages: aggregations.languages.buckets.map(({ key }) => key),
    async lookUp(request) {
      if (kept.size > MAX_COUNTS_KEPT) kept = new Map();
      const counts = kept;
      const isNew = (term: string): boolean => !counts.has(term);
      const found = await findTerms(searcher, { ...request, terms: request.terms.filter(isNew) });
      const uncounted = [...new Set(found)].filter(isNew);
      const answers = await searcher.askAll(
        uncounted.map((text) => ({ query: allOf([listed, { term: { text } }]), track_total_hits: true })),
      );
      for (const [at, term] of uncounted.entries()) counts.set(term, answers[at]?.hits.total.value ?? 0);
      return new Map([...request.terms, ...found].map((term) => [term, counts.get(term) ?? 0]));
    },
  };
}
