import {
  countOf,
  followedBy,
  IN_HEADING,
  IN_TITLE,
  idOf,
  inOneSentence,
  signatureOf,
  toPosting,
} from "./posting.ts";
import type { DocumentStats, QueryWord, Reading } from "./types.ts";

/** BM25's usual constants. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
const HEADING_BONUS = 0.3;

export type Postings = Map<string, ArrayLike<number>>;
/** Indexed by id. */
export type Documents = (DocumentStats | undefined)[];

/** How the documents hold one word. Each array is indexed by id. */
export interface WordMatches {
  word: QueryWord;
  /** BM25, without the word's weight. */
  score: Float32Array;
  closeness: Float32Array;
  /** The closeness of the best reading in the title. */
  inTitle: Float32Array;
  occurrences: Int32Array;
  /** 1 where a document holds more than a hint of it. */
  isHeld: Uint8Array;
}

/** The postings of one term, or of two that stand together. */
export function postingsOf(
  { terms: [first = "", second], apart }: Reading,
  postings: Postings,
): ArrayLike<number> {
  const heads = postings.get(first) ?? [];
  if (second === undefined) return heads;
  const tails: number[] = [];
  for (const posting of Array.from(postings.get(second) ?? [])) tails[idOf(posting)] = posting;
  const signature = signatureOf(second);
  const pairs: number[] = [];
  for (const head of Array.from(heads)) {
    const tail = tails[idOf(head)] ?? 0;
    const both = apart ? inOneSentence(head, tail) : followedBy(head, tail, signature);
    if (both) pairs.push(toPosting(idOf(head), both));
  }
  return pairs;
}

/** Keeps each document's best reading of the word. */
export function matchWord(
  word: QueryWord,
  postings: Postings,
  documents: Documents,
  meanLength: number,
): WordMatches {
  const size = word.readings.length > 0 ? documents.length : 0;
  const score = new Float32Array(size);
  const closeness = new Float32Array(size);
  const inTitle = new Float32Array(size);
  const occurrences = new Int32Array(size);
  const isHeld = new Uint8Array(size);
  for (const reading of word.readings) {
    const list = postingsOf(reading, postings);
    for (let at = 0; at < list.length; at++) {
      const posting = list[at] as number;
      const id = idOf(posting);
      const document = documents[id];
      if (!document) continue;
      const count = countOf(posting) + (posting & IN_TITLE ? 1 : 0);
      const norm = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * document.length) / (meanLength || 1);
      const value =
        (count * (SATURATION + 1)) / (count + SATURATION * norm) + (posting & IN_HEADING ? HEADING_BONUS : 0);
      score[id] = Math.max(score[id] as number, value * reading.closeness);
      closeness[id] = Math.max(closeness[id] as number, reading.closeness);
      if (posting & IN_TITLE) inTitle[id] = Math.max(inTitle[id] as number, reading.closeness);
      occurrences[id] = (occurrences[id] as number) | posting;
      if (!reading.isHint) isHeld[id] = 1;
    }
  }
  return { word, score, closeness, inTitle, occurrences, isHeld };
}
