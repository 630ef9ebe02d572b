import { append, mapPaced } from "@contentstack-webmcp/pages/internal";
import type { Documents, Postings, WordMatches } from "./matches.ts";
import { idOf } from "./posting.ts";
import { coverageOf, SUPPORT, scorePhrasing } from "./score.ts";
import { CLOSENESS } from "./spellings.ts";
import type { PostingsReader, Ranking, RankOptions, Reading, SearchPlan } from "./types.ts";

/** A good match needs more than half: one of two words that are equally rare is not enough. */
const MIN_CONFIDENCE = 0.501;
/** A good match says that it lacks a word only if the word is this much of the query. */
const MIN_NOTABLE_SHARE = 0.2;
/** Loose matches fill the list up to this length. */
const FEW_HITS = 10;

const largest = (values: Float64Array): number => values.reduce((most, value) => Math.max(most, value), 0);

/** The documents that have a posting and may be results, indexed by id. */
async function candidatesOf(
  postings: Postings,
  reader: PostingsReader,
  filter: RankOptions["filter"],
): Promise<Documents> {
  const documents: Documents = [];
  await mapPaced([...postings.values()], (list) => {
    for (let at = 0; at < list.length; at++) {
      const id = idOf(list[at] as number);
      // An array with wide gaps would turn into a slow dictionary.
      while (documents.length <= id) documents.push(undefined);
      if (!documents[id] && (filter?.(id) ?? true)) documents[id] = reader.document(id);
    }
  });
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

/** The words with more than this share that a document lacks, the most telling first. */
const findLacking = (matches: WordMatches[], id: number, minShare: number): string[] =>
  matches
    .filter(({ word, isHeld }) => word.share > minShare && !isHeld[id])
    .sort((a, b) => b.word.share - a.word.share)
    .map(({ word }) => word.typed);

/** Ranks a reader's documents. The statistics come from the plan, so the reader may hold only candidates. */
export async function rank(plan: SearchPlan, reader: PostingsReader, options: RankOptions): Promise<Ranking> {
  const postings = await reader.postings(plan.terms);
  const documents = await candidatesOf(postings, reader, options.filter);
  for (const term of plan.excluded.terms) {
    for (const id of Array.from(postings.get(term) ?? [], idOf)) documents[id] = undefined;
  }
  const fused = new Float64Array(documents.length);
  const isGood = new Uint8Array(documents.length);
  const scored = await mapPaced(plan.phrasings, async ({ words }) => {
    const { score, confidence, matches } = await scorePhrasing(words, postings, documents, plan);
    const bestScore = largest(score);
    const bestConfidence = Math.min(1, largest(confidence));
    const required = matches.filter(({ word }) => word.isRequired);
    const matchesWell = (id: number): boolean =>
      (confidence[id] as number) > MIN_CONFIDENCE && required.every(({ isHeld }) => isHeld[id]);
    for (let id = 0; id < documents.length; id++) {
      if (!score[id]) continue;
      // A phrasing has as much say as its best match deserves.
      fused[id] = (fused[id] as number) + ((score[id] as number) / bestScore) * bestConfidence;
      if (matchesWell(id)) isGood[id] = 1;
    }
    return { matches, matchesWell };
  });

  function toHit(id: number): Ranking["hits"][number] {
    const goodFor = scored.flatMap(({ matchesWell }, at) => (matchesWell(id) ? at : []));
    // A page that another phrasing found is known to use other words.
    const isReworded = goodFor.length > 0 && !goodFor.includes(0);
    const lacks = isReworded
      ? []
      : findLacking(scored[0]?.matches ?? [], id, isGood[id] ? MIN_NOTABLE_SHARE : 0);
    return { id, loose: !isGood[id], lacks, goodFor };
  }

  dropRepeats(fused, isGood, options);
  const [good, loose]: [number[], number[]] = [[], []];
  for (let id = 0; id < documents.length; id++) if (fused[id]) (isGood[id] ? good : loose).push(id);
  const looseCount = Math.min(loose.length, Math.max(0, FEW_HITS - good.length));
  const closest = looseCount > 0 ? best(loose, fused, { ...options, limit: looseCount }) : [];
  const ids = [...best(good, fused, options), ...closest].slice(0, options.limit);
  return {
    hits: ids.map(toHit),
    total: good.length,
    hasMore: good.length + looseCount > options.limit,
  };
}

/** What a search engine needs in order to find a plan's candidates, and to count its good matches. */
export interface EngineQuery {
  /** A document holds a reading if it holds all its `terms`. */
  words: { isRequired?: boolean; readings: (Reading & { share: number; titleShare: number })[] }[];
  /** A document gains the `share` of each word's best reading, and `titleShare` more if that is in its title. */
  minShare: number;
}

/** One for each phrasing. The count is rough, since the engine cannot tell which words stand together. */
export function toEngineQueries({ phrasings }: SearchPlan): EngineQuery[] {
  return phrasings.map((phrasing) => ({
    words: phrasing.words
      .filter(({ share, readings, isRequired }) => share > 0 && (readings.length > 0 || isRequired))
      .map(({ share, readings, isRequired }) => ({
        isRequired,
        readings: readings.map(({ terms, closeness, isHint }) => ({
          terms,
          isHint,
          closeness,
          // Two parts that are anywhere on a page are only a hint of the word.
          share: share * coverageOf(terms.length > 1 ? CLOSENESS.fragment : closeness),
          titleShare: share * closeness * SUPPORT,
        })),
      })),
    minShare: MIN_CONFIDENCE,
  }));
}
