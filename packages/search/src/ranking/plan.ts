import { mapPaced } from "@contentstack-webmcp/pages/internal";
import { languageCodeOf, loadLanguage } from "../text/language.ts";
import { type Token, tokenize } from "../text/tokenize.ts";
import { postingsOf } from "./matches.ts";
import { readOperators } from "./operators.ts";
import { idOf } from "./posting.ts";
import { readWords, weighWords } from "./query-words.ts";
import { CLOSENESS, type Frequencies, Spellings } from "./spellings.ts";
import type { IndexReader, LookUp, Phrasing, QueryWord, Reading, SearchPlan, Vocabulary } from "./types.ts";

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
  return readings.filter(({ isHint, isGuess }) => !isHint && !(isGuess && mayBeName));
}

/** Only postings tell whether "pass" and "word" ever stand together. Without them, the word counts as missing. */
export async function findMissing([query]: Phrasing[], reader: Partial<IndexReader>): Promise<string[]> {
  const unsure = (query?.words ?? [])
    .filter(({ share }) => share > 0)
    .map((word) => ({ ...word, readings: sureReadings(word) }))
    .filter(({ readings }) => readings.every(({ terms }) => terms.length > 1));
  const terms = termsOf(unsure);
  const postings = (terms.length > 0 && (await reader.postings?.(terms))) || new Map();
  const isHeld = ({ readings }: QueryWord): boolean =>
    readings.some((one) => Array.from(postingsOf(one, postings), idOf).some((id) => reader.document?.(id)));
  return unsure.filter((word) => !isHeld(word)).map(({ typed }) => typed);
}

/** The one word that a text is indexed as, such as "goretex" for "Gore-Tex". */
function toOneWord(text: string): string | undefined {
  const tokens = tokenize(text);
  const { text: last, pieces = [last] } = tokens.at(-1) as Token;
  return pieces.length === tokens.length ? pieces.join("") : undefined;
}

/** A word's forms and its compounds. A guess or a mere prefix would remove pages that the agent wants. */
const excludedTermsOf = (word: Spellings): string[] =>
  word
    .readings()
    .filter(({ terms, closeness, isGuess }) => terms.length === 1 && closeness > CLOSENESS.prefix && !isGuess)
    .flatMap(({ terms }) => terms);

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
  const operators = queries.map(readOperators);
  const excluded = operators.flatMap((each) => each.excluded);
  const excludedWords = excluded.flatMap((text) => toOneWord(text) ?? []);
  const unwanted = excludedWords.map((word) => new Spellings(word, languages, known));

  const terms = typed.flat().flatMap((word) => [...word.forms, ...word.joined, ...word.characters]);
  const telling = typed.flat().flatMap(({ token, spellings }) => (token.isTelling ? spellings : []));
  const first = await mapPaced([...telling, ...unwanted], (word) => word.firstLookUp());
  await lookUp([{ terms }, ...first], vocabulary, known);
  const second = await mapPaced(telling, (word) => word.secondLookUp());
  await lookUp(second, vocabulary, known);

  const weighed = await mapPaced(typed, (words) =>
    weighWords(words, languages, known, vocabulary.documentCount),
  );
  const phrasings = weighed.map((words, at) => ({ words, phrases: operators[at]?.phrases ?? [] }));
  const excludedTerms = unwanted.flatMap(excludedTermsOf);
  return {
    phrasings,
    excluded: { terms: excludedTerms, phrases: excluded.filter((text) => !toOneWord(text)) },
    terms: [...new Set([...termsOf(weighed.flat()), ...excludedTerms])],
    missing: await findMissing(phrasings, vocabulary),
    meanLength: vocabulary.meanLength,
    languages,
  };
}
