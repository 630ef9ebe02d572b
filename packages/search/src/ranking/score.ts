import { mapPaced } from "@contentstack-webmcp/pages/internal";
import { type Documents, matchWord, type Postings, type WordMatches } from "./matches.ts";
import { followedBy, SENTENCES, sentencesOf } from "./posting.ts";
import type { DocumentStats, QueryWord, SearchPlan } from "./types.ts";

/** What each is worth, beside one occurrence of a word in a text of the mean length. */
const BONUS = { title: 1, name: 2.5, sentence: 0.5, phrase: 0.6 };
/** What words in the title or in one sentence add to the confidence, beside their share. */
export const SUPPORT = 0.6;
const WORDS_PER_SENTENCE = 15;
/** So many documents are scored without a pause. */
const BATCH = 500;

/** How the documents match one phrasing. Each array is indexed by id. */
export interface Scores {
  score: Float64Array;
  /** The share of the query's meaning that a document holds. Words in the title or together count more. */
  confidence: Float64Array;
  matches: WordMatches[];
}

/** Any form of a word covers it, but a mere fragment only in part. */
export const coverageOf = (closeness: number): number => Math.min(1, 2 * closeness);

const sentenceWeights = new Float64Array(SENTENCES);

/** The weight of the telling words in the sentence that holds the most, and of the weightiest word alone. */
function bestSentence(matches: WordMatches[], id: number): { all: number; one: number } {
  const best = { all: 0, one: 0 };
  sentenceWeights.fill(0);
  for (const { word, closeness, occurrences } of matches) {
    const weight = word.share > 0 ? word.weight * (closeness[id] ?? 0) : 0;
    for (let bits = sentencesOf(occurrences[id] ?? 0); bits; bits &= bits - 1) {
      const sentence = 31 - Math.clz32(bits & -bits);
      const sum = (sentenceWeights[sentence] as number) + weight;
      sentenceWeights[sentence] = sum;
      best.all = Math.max(best.all, sum);
      best.one = Math.max(best.one, weight);
    }
  }
  return best;
}

/** The weight of the pairs of words that follow each other as in the query. */
function phraseWeight(matches: WordMatches[], id: number): number {
  let weight = 0;
  for (let at = 1; at < matches.length; at++) {
    const first = matches[at - 1] as WordMatches;
    const second = matches[at] as WordMatches;
    if (followedBy(first.occurrences[id] ?? 0, second.occurrences[id] ?? 0, second.word.signature)) {
      weight += Math.min(first.word.weight, second.word.weight);
    }
  }
  return weight;
}

function scoreDocument(
  matches: WordMatches[],
  id: number,
  document: DocumentStats,
  totalWeight: number,
  isSyllabic: boolean,
): { score: number; confidence: number } | undefined {
  let text = 0;
  let coverage = 0;
  let title = 0;
  let titleWords = 0;
  let lacksName = false;
  for (const { word, score, closeness, inTitle } of matches) {
    text += word.weight * (score[id] ?? 0);
    if (word.share === 0) continue;
    coverage += word.share * coverageOf(closeness[id] ?? 0);
    title += word.weight * (inTitle[id] ?? 0);
    titleWords += inTitle[id] ?? 0;
    lacksName ||= !closeness[id] && word.isName === true;
  }
  if (coverage === 0) return undefined;

  // In a long text several sentences share a bit, so words may only seem to be near.
  const certainty = Math.min(1, Math.sqrt((SENTENCES * WORDS_PER_SENTENCE) / document.length));
  const sentence = bestSentence(matches, id);
  const phrases = phraseWeight(matches, id);
  const nearness = certainty * (BONUS.sentence * sentence.all + BONUS.phrase * phrases);
  // 1 if the query is the page's name. A page that points to others is still the best answer to that.
  const asName = Math.min(1, titleWords / Math.max(1, document.titleLength)) * (title / totalWeight);
  const prominence = document.prominence + (1 - document.prominence) * asName;
  const sum = (text + nearness) * prominence + title * (BONUS.title + BONUS.name * asName);
  // Syllables meet in a sentence by chance, so only their order is evidence.
  const together = isSyllabic ? phrases : sentence.all - sentence.one;
  const support = (SUPPORT * (title + certainty * together)) / totalWeight;
  return {
    score: sum * Math.sqrt(coverage),
    // A title of TX-200 is no evidence for TX-300.
    confidence: coverage + (lacksName ? 0 : support),
  };
}

/** Scores every document by BM25, its title, and how near the words are to each other. */
export async function scorePhrasing(
  words: QueryWord[],
  postings: Postings,
  documents: Documents,
  { meanLength, languages }: SearchPlan,
): Promise<Scores> {
  const isSyllabic = languages.some((language) => language.isSyllabic);
  const matches = await mapPaced(words, (word) => matchWord(word, postings, documents, meanLength));
  const totalWeight = words.reduce((sum, { weight, share }) => sum + (share > 0 ? weight : 0), 0);
  const scores = {
    score: new Float64Array(documents.length),
    confidence: new Float64Array(documents.length),
    matches,
  };
  const starts = Array.from({ length: Math.ceil(documents.length / BATCH) }, (_, at) => at * BATCH);
  await mapPaced(starts, (start) => {
    for (let id = start; id < Math.min(documents.length, start + BATCH); id++) {
      const document = documents[id];
      const result = document && scoreDocument(matches, id, document, totalWeight, isSyllabic);
      if (!result) continue;
      scores.score[id] = result.score;
      scores.confidence[id] = result.confidence;
    }
  });
  return scores;
}
