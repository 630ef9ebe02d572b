import { append } from "@contentstack-webmcp/pages/internal";
import type { Documents, Postings } from "./matches.ts";
import { idOf } from "./posting.ts";
import { coverageOf, SUPPORT, scorePhrasing } from "./score.ts";
import { CLOSENESS } from "./spellings.ts";
import type { PostingsReader, Ranking, RankOptions, SearchPlan } from "./types.ts";

/** A good match needs more than half: one of two words that are equally rare is not enough. */
const MIN_CONFIDENCE = 0.501;
/** Loose matches fill the list up to this length. */
const FEW_HITS = 10;

const largest = (values: Float64Array): number => values.reduce((most, value) => Math.max(most, value), 0);

/** The documents that have a posting and may be results, indexed by id. */
function candidatesOf(postings: Postings, reader: PostingsReader, filter: RankOptions["filter"]): Documents {
  const lists = [...postings.values()];
  let size = 0;
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) size = Math.max(size, idOf(list[at] as number) + 1);
  }
  const documents: Documents = new Array(size);
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      const id = idOf(list[at] as number);
      const document = reader.document(id);
      if (document && !documents[id] && (filter?.(id) ?? true)) documents[id] = document;
    }
  }
  return documents;
}

function best(ids: number[], scores: Float64Array, { limit, keyOf }: RankOptions): number[] {
  const scoreOf = (id: number): number => scores[id] as number;
  // Sorting plain numbers is many times faster than sorting with a function.
  const lowest = new Float64Array(ids.map(scoreOf)).sort().at(-limit) ?? 0;
  return ids
    .filter((id) => scoreOf(id) >= lowest)
    .sort((a, b) => scoreOf(b) - scoreOf(a) || (keyOf(a) < keyOf(b) ? -1 : 1))
    .slice(0, limit);
}

/** Sets the score of all but the best document of each group to 0. */
function dropRepeats(scores: Float64Array, isGood: Uint8Array, options: RankOptions): void {
  const members = new Map<string, number[]>();
  for (const [id, group] of options.groups ?? []) if (scores[id]) append(members, group, id);
  for (const ids of members.values()) {
    const good = ids.filter((id) => isGood[id]);
    const [kept] = best(good.length > 0 ? good : ids, scores, { ...options, limit: 1 });
    for (const id of ids) if (id !== kept) scores[id] = 0;
  }
}

/** Ranks a reader's documents. The statistics come from the plan, so the reader may hold only candidates. */
export async function rank(plan: SearchPlan, reader: PostingsReader, options: RankOptions): Promise<Ranking> {
  const postings = await reader.postings(plan.terms);
  const documents = candidatesOf(postings, reader, options.filter);
  const fused = new Float64Array(documents.length);
  const isGood = new Uint8Array(documents.length);
  for (const words of plan.phrasings) {
    const { score, confidence } = scorePhrasing(words, postings, documents, plan);
    const bestScore = largest(score);
    const bestConfidence = Math.min(1, largest(confidence));
    for (let id = 0; id < documents.length; id++) {
      if (!score[id]) continue;
      // A phrasing has as much say as its best match deserves.
      fused[id] = (fused[id] as number) + ((score[id] as number) / bestScore) * bestConfidence;
      if ((confidence[id] as number) > MIN_CONFIDENCE) isGood[id] = 1;
    }
  }

  dropRepeats(fused, isGood, options);
  const [good, loose]: [number[], number[]] = [[], []];
  for (let id = 0; id < documents.length; id++) if (fused[id]) (isGood[id] ? good : loose).push(id);
  const looseCount = Math.min(loose.length, Math.max(0, FEW_HITS - good.length));
  const closest = looseCount > 0 ? best(loose, fused, { ...options, limit: looseCount }) : [];
  const ids = [...best(good, fused, options), ...closest].slice(0, options.limit);
  return {
    hits: ids.map((id) => ({ id, loose: !isGood[id] })),
    total: good.length,
    hasMore: good.length + looseCount > options.limit,
  };
}

/** What a search engine needs in order to find a plan's candidates, and to count its good matches. */
export interface EngineQuery {
  /** A document holds a reading if it holds all its `terms`. */
  words: { readings: { terms: string[]; closeness: number; share: number; titleShare: number }[] }[];
  /** A document gains the `share` of each word's best reading, and `titleShare` more if that is in its title. */
  minShare: number;
}

/** One for each phrasing. The count is rough, since the engine cannot tell which words stand together. */
export function toEngineQueries({ phrasings }: SearchPlan): EngineQuery[] {
  return phrasings.map((phrasing) => ({
    words: phrasing
      .filter(({ share, readings }) => share > 0 && readings.length > 0)
      .map(({ share, readings }) => ({
        readings: readings.map(({ terms, closeness }) => ({
          terms,
          closeness,
          // Two parts that are anywhere on a page are only a hint of the word.
          share: share * coverageOf(terms.length > 1 ? CLOSENESS.fragment : closeness),
          titleShare: share * closeness * SUPPORT,
        })),
      })),
    minShare: MIN_CONFIDENCE,
  }));
}
