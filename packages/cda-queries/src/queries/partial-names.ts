import { findNamed, spellSigns } from "../text.ts";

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
