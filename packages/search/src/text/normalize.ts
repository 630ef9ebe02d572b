import { toAsciiDigits } from "@contentstack-webmcp/cda-queries/internal";

const NON_ASCII = /[^\n\t -~]/;
/** Soft hyphens, joiners, direction marks, variation selectors and Arabic's stretching stroke. */
const INVISIBLE = /[\u00ad\u0640\u200c-\u200f\u2060]|[\ufe00-\ufe0f]/g;
/** Latin and Greek accents, Hebrew and Arabic vowel signs, and the dot below a Devanagari letter. */
const MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u093c]/g;
/** Letters that people write for each other, and that no accent explains. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  ة: "ه",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  ٱ: "ا",
  ך: "כ",
  ם: "מ",
  ן: "נ",
  ף: "פ",
  ץ: "צ",
};
const VARIANTS = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

/** Writes characters that mean the same in one way. Case and accents stay, since stemmers read them. */
export function normalize(text: string): string {
  if (!NON_ASCII.test(text)) return text;
  const composed = text
    .replace(INVISIBLE, "")
    // NFKC would make these part of the word or number before them.
    .replace(/[™℠]/g, " ")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    // NFKC takes apart a Thai and a Lao vowel, and the dictionaries then miss their words.
    .replaceAll("\u0e4d\u0e32", "\u0e33")
    .replaceAll("\u0ecd\u0eb2", "\u0eb3");
  return toAsciiDigits(composed).replace(/(?<=\d)[٫٬]/g, ".");
}

/** Lower case, without the dot that Turkish İ leaves behind. */
export const lowerCase = (word: string): string => word.toLowerCase().replace(/i\u0307/g, "i");

/** Takes the accents off a word in lower case. */
export function fold(word: string): string {
  if (!NON_ASCII.test(word)) return word;
  return word
    .normalize("NFD")
    .replace(MARKS, "")
    .replace(VARIANTS, (letter) => PLAIN[letter] as string)
    .normalize();
}

/** Where there is no stemmer, a word's first five letters serve nearly as well. */
export const firstLetters = (word: string): string => [...word].slice(0, 5).join("");
