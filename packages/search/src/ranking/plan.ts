import { languageCodeOf, loadLanguage } from "../text/language.ts";
import { postingsOf } from "./matches.ts";
import { idOf } from "./posting.ts";
import { readWords, weighWords } from "./query-words.ts";
import { CLOSENESS, type Frequencies } from "./spellings.ts";
import type { IndexReader, LookUp, QueryWord, Reading, SearchPlan, Vocabulary } from "./types.ts";

const termsOf = (words: QueryWord[]): string[] => [
  ...new Set(words.flatMap(({ readings }) => readings.flatMap(({ terms }) => terms))),
];

async function lookUp(parts: Partial<LookUp>[], vocabulary: Vocabulary, known: Frequencies): Promise<void> {
  const request = {
    terms: [...new Set(parts.flatMap(({ terms = [] }) => terms))].filter((term) => !known.has(term)),
    prefixes: [...new Set(parts.flatMap(({ prefixes = [] }) => prefixes))],
    similar: parts.flatMap(({ similar = [] }) => similar),
  };
  if (request.terms.length + request.similar.length === 0) return;
  for (const [term, count] of await vocabulary.lookUp(request)) if (count > 0) known.set(term, count);
}

/** "jewellery" is "jewelry", but a name that is read as a typo may be another one: "Australia" is not "Austria". */
function sureReadings({ typed, readings }: QueryWord): Reading[] {
  const mayBeName = /^\p{Lu}/u.test(typed);
  return readings.filter(
    ({ closeness, isGuess }) => closeness > CLOSENESS.fragment && !(isGuess && mayBeName),
  );
}

/** Only postings tell whether "pass" and "word" ever stand together. Without them, the word counts as missing. */
export async function findMissing(words: QueryWord[], reader: Partial<IndexReader>): Promise<string[]> {
  const unsure = words
    .filter(({ share }) => share > 0)
    .map((word) => ({ ...word, readings: sureReadings(word) }))
    .filter(({ readings }) => readings.every(({ terms }) => terms.length > 1));
  const terms = termsOf(unsure);
  const postings = (terms.length > 0 && (await reader.postings?.(terms))) || new Map();
  const isHeld = ({ readings }: QueryWord): boolean =>
    readings.some((one) => Array.from(postingsOf(one, postings), idOf).some((id) => reader.document?.(id)));
  return unsure.filter((word) => !isHeld(word)).map(({ typed }) => typed);
}

/**
 * Finds the terms that stand for each word of a query, and weighs the words by their rarity.
 *
 * @param queries A query and its other phrasings, as `checkQueries` gives them.
 */
export async function planSearch(queries: string[], vocabulary: Vocabulary): Promise<SearchPlan> {
  const codes = [...new Set(vocabulary.languages.map(languageCodeOf))].sort();
  const languages = await Promise.all((codes.length > 0 ? codes : ["en"]).map(loadLanguage));
  const known: Frequencies = new Map();
  const typed = queries.map((text) => readWords(text, languages, known));

  const terms = typed.flat().flatMap((word) => [...word.forms, ...word.joined, ...word.characters]);
  const telling = typed.flat().flatMap(({ token, spellings }) => (token.isTelling ? spellings : []));
  const first = telling.map((word) => word.firstLookUp());
  await lookUp([{ terms }, ...first], vocabulary, known);
  const second = telling.map((word) => word.secondLookUp());
  await lookUp(second, vocabulary, known);

  const phrasings = typed.map((words) => weighWords(words, languages, known, vocabulary.documentCount));
  return {
    phrasings,
    terms: termsOf(phrasings.flat()),
    missing: await findMissing(phrasings[0] ?? [], vocabulary),
    meanLength: vocabulary.meanLength,
    languages,
  };
}
