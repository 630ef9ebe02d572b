import { normalize } from "../text/normalize.ts";
import { FRACTION, tokenize } from "../text/tokenize.ts";

/** A mark that follows a word or number, as in `3/4" hose`, opens no quotation. */
const QUOTED = `["“„«]([^"“”„«»]+)["”“»]`;
/** A dash before a number is its sign. */
const OPERATOR = new RegExp(`(?<=^|[\\s(])(?:(-?)${QUOTED}|-(\\p{L}\\S*))`, "gu");

export interface Operators {
  /** The query, with spaces in place of what it excludes. */
  text: string;
  /** What a page must hold word for word: quotations, and fractions such as `1-1/2`. */
  phrases: string[];
  /** The words and quotations after a dash. */
  excluded: string[];
}

const hasWords = (text: string): boolean => tokenize(text).length > 0;

/** Reads `"black diamond"` and `-leather`. */
export function readOperators(query: string): Operators {
  const quoted: string[] = [];
  const excluded: string[] = [];
  const text = normalize(query).replace(OPERATOR, (all, dash = "", quotation = "", word = "") => {
    const isExcluded = Boolean(dash || word);
    (isExcluded ? excluded : quoted).push((quotation || word).trim());
    return isExcluded ? " ".repeat(all.length) : all;
  });
  const fractions = (text.match(FRACTION) ?? []).filter(
    (one) => !quoted.some((phrase) => phrase.includes(one)),
  );
  return { text, phrases: [...quoted.filter(hasWords), ...fractions], excluded: excluded.filter(hasWords) };
}
