/** Letters and digits alone, in lower case and without accents: the form in which typed names are compared. */
export const toKey = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "")
    .toLowerCase();

export const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Typed input as it may stand in a message: short, quoted and on one line. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);

export const listNames = (names: readonly string[], max = 40): string =>
  names.slice(0, max).join(", ") + (names.length > max ? `, and ${names.length - max} more` : "");

/** A short fingerprint (32-bit FNV-1a) that tells versions of a text apart. It is not cryptographic. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** Writes out the signs that tell names apart, so that "C++" is not "C#", nor "1.5 L" "15 L". */
const spellSigns = (name: string): string =>
  name
    .replace(/(?<=\d)[.,](?=\d)/g, "point")
    .replace(/(?<=\d) ?[-–_/:] ?(?=\d)/g, "to")
    .replace(/(?<=\S)[-−]$|(?<!\S)[-−](?=\d)/g, "minus")
    .replace(/(?<=\S)\+(?![a-z])/gi, "plus")
    .replace(/(?<=\w)#/g, "sharp")
    .replace(/[<>]/g, (sign) => (sign === "<" ? "under" : "over"));

const plain = (name: string): string => toKey(spellSigns(name));
const singular = (name: string): string => plain(name).replace(/(?<=..)(ies|ie|es|s|e|y)$/, "");

/** The items that have the typed name: in any letter case, else without accents and punctuation, else in the plural. */
export function findNamed<Item>(items: Item[], namesOf: (item: Item) => unknown[], typed: string): Item[] {
  for (const fold of [(name: string) => name.toLowerCase(), plain, singular]) {
    const wanted = fold(typed);
    const found = items.filter((item) => namesOf(item).some((name) => fold(`${name ?? ""}`) === wanted));
    if (wanted && found.length > 0) return found;
  }
  return [];
}

/** The distinct words of a query for the CDA, in lower case. */
export function toWords(query: string): string[] {
  const text = String(query).normalize().toLowerCase();
  return [...new Set(text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(\+\+|#)?/gu))];
}

/** Writes the digits of any script as 0 to 9. Unicode keeps each script's in a run from zero to nine. */
export function toAsciiDigits(text: string): string {
  return text.replace(/[^\P{Nd}\d]/gu, (digit) => {
    const code = digit.codePointAt(0) as number;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}

/** "Non-alcoholic" and "Gluten free" hold a word and mean its opposite. */
const NEGATION = /^(no|non|not|without|free|out)$/;

const wordsOf = (name: unknown): string[] =>
  spellSigns(String(name ?? ""))
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

/** The items whose names hold all the typed words: "silver" for Sterling silver, "transport" for Transportation. */
export function findByWords<Item>(items: Item[], nameOf: (item: Item) => unknown, typed: string): Item[] {
  const wanted = wordsOf(typed);
  const spellings = (word: string): string[] => [word, word.replace(/(?<=.{4})(ation|ing)$/, "")];
  return items.filter((item) => {
    const words = wordsOf(nameOf(item));
    if (words.some((word) => NEGATION.test(word) && !wanted.includes(word))) return false;
    return wanted.length > 0 && wanted.every((word) => findNamed(words, spellings, word).length > 0);
  });
}

/** The locales to give Intl. A stack may have codes of its own making, which Intl refuses. */
export function toIntlLocales(locale: string): string[] {
  try {
    return [...Intl.getCanonicalLocales(locale), "en"];
  } catch {
    return ["en"];
  }
}

/** Compares texts in a locale's alphabetical order. */
export const collate = (locale: string): ((a: string, b: string) => number) =>
  new Intl.Collator(toIntlLocales(locale)).compare;
