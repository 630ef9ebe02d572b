import { mapPaced } from "@contentstack-webmcp/pages/internal";
import type { Language } from "../text/language.ts";
import { hanCharactersOf, isNumber } from "../text/tokenize.ts";
import { signatureOf } from "./posting.ts";
import { parseQuery, type QueryToken } from "./query.ts";
import { CLOSENESS, type Frequencies, formsOf, Spellings, toReadings } from "./spellings.ts";
import type { QueryWord, Reading } from "./types.ts";

/** Keeps a word that is on most of a few pages from counting for nothing. */
const UNSEEN_DOCUMENTS = 10;
/** What each counts for, beside a telling word that is as rare. */
const IMPORTANCE = { name: 1.3, stopWord: 0.2, whole: 0.5, character: 0.3 };
/** A stop word is not worth its postings if more than this share of the documents hold it. */
const MAX_STOP_WORD_SHARE = 0.25;
/** In a long question, no one word says what it is about. */
const MIN_REQUIRED_SHARE = 0.33;

/** A word of the query, before the vocabulary is asked. */
export interface TypedWord {
  token: QueryToken;
  forms: string[];
  spellings: Spellings;
  /** The terms of this word when it is written together with its neighbours. */
  joined: string[];
  /** On the last piece of a word such as `TX-200`: the terms of the whole. */
  whole: string[];
  characters: string[];
}

export function readWords(query: string, languages: Language[], known: Frequencies): TypedWord[] {
  const words = parseQuery(query, languages).map((token): TypedWord => {
    const { text, pieces = [], isTelling } = token;
    return {
      token,
      forms: formsOf(text, languages),
      spellings: new Spellings(text, languages, known),
      joined: [],
      whole: formsOf(pieces.join(""), languages),
      characters: isTelling ? hanCharactersOf(text) : [],
    };
  });
  function join(run: TypedWord[]): void {
    const texts = run.map(({ token }) => token.text);
    // A stem that ends within the first word says nothing of the others.
    const terms = formsOf(texts.join(""), languages).filter((term) => term.length > (texts[0] ?? "").length);
    for (const { joined } of run) joined.push(...terms);
  }
  for (const [at, { token }] of words.entries()) {
    if (token.pieces) join(words.slice(at + 1 - token.pieces.length, at + 1));
    // "Set up" is "setup", but "a long" is not "along", and "5 10" is not "510".
    const next = words[at + 1];
    if (!token.isTelling || !next || (isNumber(token.text) && isNumber(next.token.text))) continue;
    join(words.slice(at, at + 2));
    if (isNumber(next.token.text)) join(words.slice(at, at + 3));
  }
  return words;
}

/** Counts a word that is typed twice once, and makes the shares add up to 1. */
function divideShares(words: QueryWord[]): QueryWord[] {
  const keys = words.map(({ typed, readings }) => `${typed.toLowerCase()} ${readings[0]?.terms}`);
  const distinct = words.map((word, at) =>
    keys.indexOf(keys[at] as string) < at ? { ...word, weight: 0, share: 0 } : word,
  );
  const total = distinct.reduce((sum, { share }) => sum + share, 0);
  return distinct.map((word) => ({ ...word, share: word.share / total }));
}

/**
 * Requires the rarest word, if one is. A word that no document holds is mostly the visitor's own word for
 * something, so the answer names it instead.
 */
function requireMostTelling(words: QueryWord[]): QueryWord[] {
  const held = words.filter(({ readings }) => readings.some(({ isHint }) => !isHint));
  const [first, second] = held.sort((a, b) => b.share - a.share);
  if (!first || first.share < MIN_REQUIRED_SHARE || first.share === second?.share) return words;
  return words.map((word) => (word === first ? { ...word, isRequired: true } : word));
}

/** Gives the words of one phrasing in their order, then those that only improve a match. */
export async function weighWords(
  words: TypedWord[],
  languages: Language[],
  known: Frequencies,
  documents: number,
): Promise<QueryWord[]> {
  const rarity = (count: number): number =>
    Math.log(1 + (Math.max(0, documents - count) + UNSEEN_DOCUMENTS + 0.5) / (Math.max(1, count) + 0.5));
  const frequencyOf = ({ terms }: Reading): number => Math.min(...terms.map((term) => known.get(term) ?? 0));
  const read = (terms: string[], closeness = 1): Reading[] =>
    toReadings([...new Set(terms)], closeness).filter(frequencyOf);

  function weigh(typed: string, readings: Reading[], spelling?: string): QueryWord {
    const whole = readings.filter(({ terms, isHint }) => terms.length === 1 && !isHint);
    const close = whole.filter(({ closeness }) => closeness >= CLOSENESS.typo);
    const weight = rarity(Math.max(0, ...(close.length > 0 ? close : whole).map(frequencyOf)));
    // A common word that merely starts like a rare one says less.
    const discount = (reading: Reading): number =>
      reading.terms.length > 1 ? 1 : Math.min(1, rarity(frequencyOf(reading)) / weight);
    const starts = spelling ? [spelling, ...close.map(({ terms }) => terms[0] as string)] : [];
    return {
      typed,
      readings: readings.map((reading) => ({ ...reading, closeness: reading.closeness * discount(reading) })),
      weight,
      share: weight,
      signature: starts.reduce((all, term) => all | signatureOf(term), 0),
    };
  }
  const minor = (word: QueryWord, importance: number): QueryWord => ({
    ...word,
    weight: word.weight * importance,
    share: 0,
  });

  const typedWords = await mapPaced(words, ({ token, forms, spellings, joined }) => {
    if (!token.isTelling) {
      const rare = read(forms.slice(0, 1)).filter(
        (one) => frequencyOf(one) <= documents * MAX_STOP_WORD_SHARE,
      );
      return minor(weigh(token.text, rare, forms[0]), IMPORTANCE.stopWord);
    }
    const together = read(joined, CLOSENESS.joined);
    const parts = together.length === 0 && spellings.parts();
    if (parts) return parts.map((part) => weigh(token.text, read(formsOf(part, languages)), part));
    const readings = [...spellings.readings(), ...together];
    const word = { ...weigh(token.text, readings, forms[0]), isRequired: token.isInPhrase };
    if (!token.isName) return word;
    const weight = word.weight * (isNumber(token.text) ? 1 : IMPORTANCE.name);
    return { ...word, weight, share: weight, isName: true };
  });
  const addedWords = words.flatMap(({ token, whole, characters }) => [
    ...(token.pieces ? [minor(weigh(token.pieces.join(""), read(whole)), IMPORTANCE.whole)] : []),
    ...characters.map((character) => minor(weigh(character, read([character])), IMPORTANCE.character)),
  ]);
  return requireMostTelling(divideShares([...typedWords.flat(), ...addedWords]));
}
