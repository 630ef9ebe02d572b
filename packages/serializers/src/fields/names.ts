import type { Block, Field } from "@contentstack-webmcp/cda-queries";
import { firstText } from "../values.ts";
import {
  FILLER_WORDS,
  MEANINGS,
  type Meaning,
  PAGE_PART_WORDS,
  PROSE_WORDS,
  SEO_LABELS,
  TEXT_WORDS,
  TRANSLATIONS,
} from "./words.ts";

export function humanize(uid: string): string {
  const text = uid
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_\s-]+/g, " ")
    .trim()
    .toLowerCase();
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function labelOf({ uid, display_name }: Pick<Field, "uid" | "display_name">): string {
  const label = firstText(display_name, humanize(uid)).replace(/^reference +| reference$|[?:*]$/gi, "");
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/** What the name of a field, a block or a content type says. */
export interface Name {
  words: string[];
  is: Partial<Record<Meaning, true>>;
}

/** A field, a block or a content type. */
export type Named = Pick<Field, "uid" | "display_name"> & Pick<Block, "title">;

/** An editor may rename a field such as `single_line`, while its UID stays. */
const DEFAULT_UID =
  /^(?:(?:single|multi)_line|rich_text|json_rte|markdown|group|select|boolean|number|file|reference)(?:_textbox|_editor)?_?\d*$/;

// Callers pass the same schemas for thousands of entries.
const names = new WeakMap<Named, Name>();

/** Classifies a part of a schema. Pages, results, filters and `doctor` all go by this. */
export function nameOf(source: Named): Name {
  const known = names.get(source);
  if (known) return known;
  const { uid, display_name: label = source.title } = source;
  const words = wordsOf(label && DEFAULT_UID.test(uid) ? label : uid);
  const meanings = Object.entries(MEANINGS).filter(([, pattern]) => pattern.test(words.join(" ")));
  const name = { words, is: Object.fromEntries(meanings.map(([meaning]) => [meaning, true])) };
  names.set(source, name);
  return name;
}

export const isPrice = (field: Field): boolean => Boolean(field.options?.currency ?? nameOf(field).is.price);

/** The words of a UID or a display name: lower case, singular, without numbering. */
function wordsOf(name: string): string[] {
  return humanize(name)
    .toLowerCase()
    .replace(/(text|rte|html|markdown) editor/, "$1")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !/^h?\d*$/.test(word))
    .map((word) => word.replace(/(?<=\D)\d+$/, "").replace(/(?<=..[^siu])s$/, ""))
    .map((word) => TRANSLATIONS.find(([, pattern]) => pattern.test(word))?.[0] ?? word);
}

/** Whether a name has a word that tells a reader something: "alcohol_content" has, "banner_text" has not. */
export function isSpecific(words: string[]): boolean {
  return words.some(
    (word) => !PAGE_PART_WORDS.has(word) && !PROSE_WORDS.has(word) && !FILLER_WORDS.has(word),
  );
}

/** Whether the content speaks for itself: "product_description" does, "ingredients" needs its name. */
export function isGeneric(words: string[]): boolean {
  const last = words.at(-1) ?? "";
  const namesAPart =
    last === "embed" || PROSE_WORDS.has(last) || (PAGE_PART_WORDS.has(last) && last !== "title");
  return namesAPart || !isSpecific(words);
}

/**
 * Whether running text needs its name after all: "excluded_content" does, and so does "pros_summary" beside
 * "cons_summary". A word of the type or block around it, as in a product's "product_text", tells nothing.
 */
export function namesTopic(words: string[], siblings: string[][], parentWords: string[]): boolean {
  const topicOf = (name: string[]): string =>
    name.filter((word) => isSpecific([word]) && !parentWords.includes(word)).join();
  const last = words.at(-1) ?? "";
  const topic = PROSE_WORDS.has(last) && topicOf(words);
  if (!topic) return false;
  const isCounterpart = (other: string[]): boolean =>
    other.at(-1) === last && !["", topic].includes(topicOf(other));
  return TEXT_WORDS.has(last) || siblings.some(isCounterpart);
}

export const isHeading = ({ is }: Name): boolean => Boolean(is.heading && !is.notHeading);

/** A group called "meta" or "product_metadata" may hold facts. A "page_meta" is for crawlers. */
function mayHoldFacts({ words, is }: Name): boolean {
  const [isMeta, subject] = /^(?:(.+) )?meta(?: ?data)?$/.exec(words.join(" ")) ?? [];
  return Boolean(isMeta) && (!subject || (isSpecific(subject.split(" ")) && !is.seo));
}

/** In a group that may hold facts, only the title and the like count as SEO. */
export function isSeoName(name: Name, parent?: Name): boolean {
  if (name.is.metaTag) return parent !== undefined && mayHoldFacts(parent);
  return Boolean(name.is.seo || (name.is.meta && !mayHoldFacts(name)));
}

/** Whether a line of a page is a text for search engines, which visitors do not see. */
export const isSeoLine = (line: string): boolean =>
  [...SEO_LABELS.values()].some((label) => line.startsWith(`${label}: `));
