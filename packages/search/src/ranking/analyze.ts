import { BACKWARDS, type Language, loadLanguage } from "../text/language.ts";
import { splitSentences, tokenize } from "../text/tokenize.ts";
import { countOf, IN_HEADING, IN_TITLE, mergeOccurrences, sentenceBit, signatureOf } from "./posting.ts";
import { toPassages } from "./search-text.ts";
import type { AnalyzedText, SearchText } from "./types.ts";

/** Where compounds are rare, a word is found by its end only in titles, headings and so many first sentences. */
const OPENING_SENTENCES = 8;

/** Adds one occurrence for each word of a sentence, and gives the number of words. */
function addSentence(
  terms: Map<string, number>,
  sentence: string,
  occurrence: number,
  language: Language,
  isProminent = true,
): number {
  const tokens = tokenize(sentence);
  let signature = 0;
  for (const { text, pieces } of tokens.reverse()) {
    const own = language.termsOf(text);
    const all = pieces ? new Set([...own, ...language.termsOf(pieces.join(""))]) : own;
    for (const term of all) {
      if (!isProminent && term.endsWith(BACKWARDS) && !language.compounds(text)) continue;
      terms.set(term, mergeOccurrences(terms.get(term) ?? 0, occurrence | signature));
    }
    signature = signatureOf(own[0] ?? "");
  }
  return tokens.length;
}

/** Finds the terms of a text. The first text of a language loads its stemmer. */
export async function analyzeText(text: SearchText): Promise<AnalyzedText> {
  const language = await loadLanguage(text.locale);
  const terms = new Map<string, number>();
  const titleLength = addSentence(terms, text.title, IN_TITLE, language);
  let length = titleLength;
  let sentences = 0;
  for (const { heading, body } of toPassages(text)) {
    // A heading counts as part of the sentence below it.
    length += addSentence(terms, heading, 1 | IN_HEADING | sentenceBit(sentences), language);
    for (const sentence of splitSentences(body)) {
      length += addSentence(
        terms,
        sentence,
        1 | sentenceBit(sentences),
        language,
        sentences < OPENING_SENTENCES,
      );
      sentences++;
    }
  }
  return { language: language.code, terms, length, titleLength, prominence: text.prominence };
}

/** A text's terms, joined by spaces for a search engine. Each term of the body is repeated once for each occurrence. */
export function toEngineFields({ terms }: AnalyzedText): { title: string; text: string } {
  const all = [...terms];
  return {
    title: all.flatMap(([term, occurrences]) => (occurrences & IN_TITLE ? term : [])).join(" "),
    text: all.map(([term, occurrences]) => `${term} `.repeat(countOf(occurrences) || 1)).join(""),
  };
}
