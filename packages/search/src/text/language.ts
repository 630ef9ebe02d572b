import { LANGUAGES, type LanguageRules } from "./languages/index.ts";
import { firstLetters, fold, lowerCase } from "./normalize.ts";
import { hanCharactersOf, isNumber, isUnspaced, plainNumber, sizeOf } from "./tokenize.ts";

const MAX_CACHED_WORDS = 50_000;
/** A word of this size may end in another. Where compounds are rare, fewer words are worth a term for that. */
const MIN_COMPOUND_SIZE = { common: 6, rare: 7 };
/** Ends a term that is written backwards, so that a look-up by prefix finds the last part of a compound. */
export const BACKWARDS = "<";

const ALIASES: Record<string, string> = { nb: "no", nn: "no", hr: "sr", bs: "sr", ms: "id", iw: "he" };
const COMPOUNDING = /^(af|da|de|et|fi|hu|is|ko|nl|no|sv)$/;

/** Their words are often one syllable each, which means little without its neighbour. */
const SYLLABIC = /^(km|lo|my|th|vi|zh)$/;

/** These apply in every language, since untranslated entries and agents' queries are often in English. */
const ENGLISH_STOP_WORDS = `a about after all also am an and any anyone anything are as at available be been
  before being but by can could did didn do does doesn don each every explain find for from get give got had
  happens has have he her here him his how i if in info into is isn it its just know let located look
  looking many me mention mentions might more most much must my need no not of offer on or our per please
  possible say says sell shall she should show so some someone something somewhere such tell than that the
  their them then there these they this those to too us very want was we were what when where whether which
  while who whom whose why will with would you your`;

export interface Language {
  /** Such as `de`. */
  code: string;
  /** A word's own spelling, then its stems. Two words match if they share one of these. */
  formsOf(word: string): string[];
  /** The last of its forms, for a word of a script that has spaces. */
  stemOf(word: string): string;
  /** The forms, and the terms that find the word by a part of it. */
  termsOf(word: string): string[];
  /** Whether this word is of a kind that is written together with others. */
  compounds(word: string): boolean;
  isStopWord(word: string): boolean;
  /** Whether a word may be only a syllable of what is meant. */
  isSyllabic: boolean;
}

export const backwards = (term: string): string => [...term].reverse().join("");

/** A string that was cut from a page would keep the whole page in memory. */
export const detach = (word: string): string => (word.length > 12 ? structuredClone(word) : word);

const distinct = (words: string[]): string[] =>
  words.filter((word, at) => word && words.indexOf(word) === at);

function createLanguage(code: string, rules: LanguageRules): Language {
  const { stemmer = firstLetters, stopWords = "", keepsAccents } = rules;
  const spell = (word: string): string => (keepsAccents ? word : fold(word));
  const english = new Set(ENGLISH_STOP_WORDS.split(/\s+/));
  const local = new Set(spell(stopWords).split(/\s+/));
  const cache = new Map<string, string[]>();
  const compounds = (word: string): boolean =>
    !isNumber(word) && (COMPOUNDING.test(code) || isUnspaced(word));

  function formsOf(typed: string): string[] {
    const word = lowerCase(typed);
    if (/^[\d.,]+$/.test(word)) return [plainNumber(word)];
    if (isUnspaced(word) || /[\d+#]/.test(word)) return [fold(word).replaceAll(",", ".")];
    const stems = ([] as string[]).concat(stemmer(word)).map(fold);
    return distinct([spell(word), ...stems]);
  }

  function partsOf(word: string): string[] {
    const characters = hanCharactersOf(word);
    const mayBeCompound =
      !isNumber(word) && sizeOf(word) >= MIN_COMPOUND_SIZE[compounds(word) ? "common" : "rare"];
    return mayBeCompound ? [...characters, backwards(word) + BACKWARDS] : characters;
  }

  function termsOf(typed: string): string[] {
    const cached = cache.get(typed.toLowerCase());
    if (cached) return cached;
    const word = detach(typed.toLowerCase());
    const forms = formsOf(word);
    const terms = forms.concat(partsOf(forms.at(-1) ?? ""));
    if (cache.size >= MAX_CACHED_WORDS) cache.clear();
    cache.set(word, terms);
    return terms;
  }

  // Through `termsOf`, for its cache.
  const stemOf = (word: string): string => termsOf(word).findLast((term) => !term.endsWith(BACKWARDS)) ?? "";
  const isStopWord = (word: string): boolean =>
    english.has(lowerCase(word)) || local.has(spell(lowerCase(word)));
  return { code, formsOf, stemOf, termsOf, compounds, isStopWord, isSyllabic: SYLLABIC.test(code) };
}

const loaded = new Map<string, Language>();

/** The language of a locale such as `de-ch`. A locale that names none is taken for English. */
export function languageCodeOf(locale: string): string {
  const code = /^[a-z]{2,3}(?![a-z])/.exec(locale.toLowerCase())?.[0] ?? "en";
  return ALIASES[code] ?? code;
}

export async function loadLanguage(locale: string): Promise<Language> {
  const code = languageCodeOf(locale);
  // Only the result is kept: a failed download is tried again, and no request waits on another's promise.
  const rules = loaded.has(code) ? undefined : await LANGUAGES[code]?.();
  const language = loaded.get(code) ?? createLanguage(code, rules ?? {});
  loaded.set(code, language);
  return language;
}
