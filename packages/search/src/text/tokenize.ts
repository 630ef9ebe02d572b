import { normalize } from "./normalize.ts";

const MAX_WORD_LENGTH = 64;
/** More pieces than this make a URL or a path, which nobody types as one word. */
const MAX_JOINED_PIECES = 6;

const CJK = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー";
/** Scripts that put no spaces between words. */
const UNSPACED = `${CJK}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}`;
const LETTER = `[^\\P{L}${UNSPACED}]`;
/** Tells C++ and C# from C. */
const SIGN = "(?:\\+\\+|#(?![\\p{L}\\d]))?";
const NUMBER = "\\d+(?:[.,]\\d+){0,8}";
const PIECE = new RegExp(
  `${NUMBER}|(?=\\p{L})([${UNSPACED}]{1,500})|${LETTER}(?:${LETTER}|\\p{M}){0,500}${SIGN}`,
  "gu",
);
const JOINER = /^[-‐–./_'’ʼ&·׳״]?$/;
const GROUPED_NUMBER =
  /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:\.\d{3})+|\d\d?(?:,\d\d)+,\d{3})([.,]\d\d?)?$/;
/** The full stop of an initial, or one before a small letter, ends no sentence. */
const SENTENCE_END = /\n| (?<=[^\s.]{2}[.!?؟।] )(?![a-zà-ÿа-я])|(?<=[。！？])/;
/** Spares most sites the time that it takes to compile the two patterns below. */
const BEYOND_ALPHABETS = /[\u0e00-\uffff]/;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const SYLLABLES = new RegExp(`[${CJK}\\p{sc=Hangul}]`, "gu");

/** `1/2`, or `1-1/2` and `1 1/2`, but no part of a date such as `1/2/2027`. */
export const FRACTION = /(?<![\d/.,])(?:\d{1,3}[-‐ ]{1,2})?\d{1,2}[/⁄]\d{1,2}(?![\d/]|[.,]\d)/g;

/** A run of letters, or a number. */
export interface Token {
  text: string;
  /** Where it starts in the normalised text. */
  at: number;
  /** On the last piece of a word such as `TX-200-B`: all its pieces. */
  pieces?: string[];
}

let segmenter: Intl.Segmenter | undefined;

export const isNumber = (word: string): boolean => word.charCodeAt(0) <= 57;
export const isUnspaced = (word: string): boolean => BEYOND_ALPHABETS.test(word) && HAS_UNSPACED.test(word);

/** A word's length in letters, where a character that stands for a syllable counts as two. */
export const sizeOf = (word: string): number =>
  word.length + ((BEYOND_ALPHABETS.test(word) && word.match(SYLLABLES)?.length) || 0);

/** The Chinese characters of a longer word. Words that share one are often related. */
export const hanCharactersOf = (word: string): string[] =>
  (word.length > 1 && isUnspaced(word) && word.match(/\p{sc=Han}/gu)) || [];

export const splitSentences = (text: string): string[] => text.split(SENTENCE_END);

/** `10,000`, `10.000` and `10000.00` are one number, and so are `2,5` and `2.5`. */
export function plainNumber(number: string): string {
  const [, whole, fraction = ""] = GROUPED_NUMBER.exec(number) ?? [];
  const ungrouped = whole ? whole.replace(/\D/g, "") + fraction : number;
  return ungrouped.replaceAll(",", ".").replace(/^(\d+)\.00?$/, "$1");
}

function isJoined(before: string, gap: string, after: string): boolean {
  if (!isNumber(before) || !isNumber(after)) return gap !== " " && JOINER.test(gap);
  // `10 000` and `555-0100` are one number, but `5-10` is two.
  return gap === " " ? before.length <= 3 && /^\d{3}$/.test(after) : after.length >= 3 && JOINER.test(gap);
}

function segment(run: string, at: number): Token[] {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  const words = [...segmenter.segment(run)].filter(({ isWordLike }) => isWordLike);
  return words.map((word) => ({ text: word.segment.slice(0, MAX_WORD_LENGTH), at: at + word.index }));
}

/** Splits at spaces and punctuation, between letters and digits, and by dictionary where there are no spaces. */
export function tokenize(source: string): Token[] {
  const text = normalize(source);
  const tokens: Token[] = [];
  let previous: Token | undefined;
  let end = 0;
  for (const match of text.matchAll(PIECE)) {
    if (match[1]) {
      tokens.push(...segment(match[1], match.index));
      previous = undefined;
      continue;
    }
    const token: Token = { text: match[0].slice(0, MAX_WORD_LENGTH), at: match.index, pieces: undefined };
    if (previous && isJoined(previous.text, text.slice(end, token.at), token.text)) {
      const pieces = previous.pieces ?? [previous.text];
      if (pieces.length < MAX_JOINED_PIECES) {
        token.pieces = [...pieces, token.text];
        previous.pieces = undefined;
      }
    }
    tokens.push(token);
    previous = token;
    end = match.index + match[0].length;
  }
  return tokens;
}
