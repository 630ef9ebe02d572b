import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import { type Language, loadLanguage } from "../text/language.ts";
import { isNumber, type Token, tokenize } from "../text/tokenize.ts";
import { readOperators } from "./operators.ts";

const MAX_QUERY_LENGTH = 200;
const MAX_OTHER_PHRASINGS = 3;
const MAX_TELLING_WORDS = 24;
const CLITIC = /^['’](d|ll|m|re|s|t|ve)$/i;

export interface QueryToken extends Token {
  /** Whether it says what the query is about. */
  isTelling: boolean;
  /** A number, or a word with a capital in mid-sentence. A page is unlikely to say it in other words. */
  isName: boolean;
  isInPhrase: boolean;
}

/** Gives the query without surrounding space, or throws the error that says what is wrong with it. */
function checkQuery(typed: string, name = "query"): string {
  const query = String(typed ?? "").trim();
  if (query.length > MAX_QUERY_LENGTH) {
    const message = `${name} is over ${MAX_QUERY_LENGTH} characters. Pass the few words that matter.`;
    throw new WebMcpError("invalid_input", message);
  }
  if (tokenize(readOperators(query).text).length > 0) return query;
  throw new WebMcpError("invalid_input", `${name} has no words. Pass a few words or a question.`);
}

/** Checks a query and its other phrasings. Those that repeat it or are blank are left out. */
export function checkQueries([query = "", ...others]: string[]): string[] {
  const first = checkQuery(query);
  const phrasings = others.filter((other) => other.trim()).map((other) => checkQuery(other, "A phrasing"));
  const all = [...new Set([first, ...phrasings])];
  if (all.length <= 1 + MAX_OTHER_PHRASINGS) return all;
  throw new WebMcpError("invalid_input", `Pass at most ${MAX_OTHER_PHRASINGS} other phrasings.`);
}

export function parseQuery(query: string, languages: Language[]): QueryToken[] {
  const { text: whole, phrases } = readOperators(query);
  const inPhrases = new Set(tokenize(phrases.join(" ")).map(({ text }) => text));
  const tokens = tokenize(whole);
  const hasLowerCase = whole !== whole.toUpperCase();
  function isTelling({ text, at }: Token, index: number): boolean {
    if (CLITIC.test(whole.slice(at - 1, at + text.length))) return false;
    // As in "IT jobs", "plan A costs" and "vitamin a".
    const isAcronym = hasLowerCase && /^[A-Z]{2,}$/.test(text);
    const isLetterName = index > 0 && (index === tokens.length - 1 ? /^[a-z]$/i : /^[A-HJ-Z]$/).test(text);
    return isAcronym || isLetterName || !languages.some((language) => language.isStopWord(text));
  }
  const telling = tokens.filter(isTelling);
  // A query such as "about us" has no other words.
  const kept = new Set((telling.length > 0 ? telling : tokens).slice(0, MAX_TELLING_WORDS));
  // German gives every noun a capital, and some people give one to every word.
  const marksNames =
    languages.every(({ code }) => code !== "de") && tokens.some(({ text }) => /^\p{Ll}/u.test(text));
  const isName = ({ text }: Token, index: number): boolean =>
    isNumber(text) || (marksNames && index > 0 && /^\p{Lu}/u.test(text));
  return tokens.map((token, index) => ({
    ...token,
    isTelling: kept.has(token),
    isName: isName(token, index),
    isInPhrase: inPhrases.has(token.text),
  }));
}

/** The words that say what a query is about, as typed: `["tents", "waterproof"]` for "Are your tents waterproof?". */
export async function tellingWords(query: string, locale: string): Promise<string[]> {
  const tokens = parseQuery(query, [await loadLanguage(locale)]);
  return [...new Set(tokens.filter(({ isTelling }) => isTelling).map(({ text }) => text))];
}
