import type { Field } from "@contentstack-webmcp/cda-queries";
import { wordSet } from "../values.ts";

/** Parts of a page's design. */
export const DESIGN_WORDS = wordSet(`hero banner section widget teaser carousel slider slide gallery wrapper
  accordion spacer divider header footer heading headline title text font button btn cta link image img thumbnail
  icon logo background bg overlay border sidebar modal nav breadcrumb`);
/** Those, and parts of a page whose names may also mean a thing, as in "solar_panel". */
export const PAGE_PART_WORDS = new Set([
  ...DESIGN_WORDS,
  ...wordSet(`block component module card tile bucket grid
  column row container panel tab picture photo video media navigation menu`),
]);
/** Last words that name running text. */
const PROSE_WORDS = wordSet(`description desc summary excerpt abstract intro introduction lead lede standfirst
  content body copy text paragraph subtitle subheading subheadline subhead subtext tagline eyebrow kicker quote
  caption bio biography answer message blurb overview label rte html markdown wysiwyg richtext copyright`);
/** Words that add nothing to a name. */
const FILLER_WORDS =
  wordSet(`single multi line multiline textbox rich json field group modular global custom item
  list entry page blog post article main sub short long primary secondary featured cover detail info with and of to call action
  file asset url href external internal reference ref embed code snippet element collection data read learn more`);
export const LINK_WORDS = wordSet("cta button btn link action");
/** The commonest names in other languages. */
const TRANSLATIONS: [string, RegExp][] = [
  ["title", /^(?:titel|titre|titulo|ue?berschrift)$/],
  ["description", /^(?:(?:kurz)?beschreibung|descripcion)$/],
  ["image", /^(?:bild|imagen)$/],
  ["price", /^(?:preis|prix|precio)$/],
  ["layout", /^(?:ausrichtung|abstand|spalten|farbschema|alignement|alineacion)$/],
];

/** Last words that only say that a field holds text, so that the words before them are its name. */
const TEXT_WORDS = wordSet("content copy text paragraph rte html markdown wysiwyg richtext");
const SEO = /\b(?:seo|og|open ?graph|twitter card)\b/;

/** The words of a UID or a display name: lower case, singular, without numbering. */
function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/(text|rte|html|markdown)[_ ]editor/, "$1")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !/^h?\d*$/.test(word))
    .map((word) => word.replace(/(?<=\D)\d+$/, "").replace(/(?<=..[^siu])s$/, ""))
    .map((word) => TRANSLATIONS.find(([, pattern]) => pattern.test(word))?.[0] ?? word);
}

/** A field's words. An editor may rename a field such as `single_line`, while its UID stays. */
export function nameOf({ uid, display_name }: Pick<Field, "uid" | "display_name">): string[] {
  const isDefaultUid =
    /^(?:(?:single|multi)_line|rich_text|json_rte|markdown|group|select|boolean|number|file|reference)(?:_textbox|_editor)?_?\d*$/;
  return wordsOf(display_name && isDefaultUid.test(uid) ? display_name : uid);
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

export function isHeading({ words }: { words: string[] }): boolean {
  const name = words.at(-1) === "text" ? words.slice(0, -1) : words;
  const last = name.at(-1) ?? "";
  const qualifiers = name.slice(0, -1);
  if (qualifiers.some((word) => LINK_WORDS.has(word) || /^(?:sub|pre|alt|nav|menu)$/.test(word)))
    return false;
  if (/^(?:heading|headline|header|question)$/.test(last)) return true;
  // "job_title" is a fact, "banner_title" a heading.
  const isFact = /^(?:job|role|position|author|person|professional|book|internal|logo)$/.test(
    qualifiers.at(-1) ?? "",
  );
  return last === "title" && !isFact;
}

/** A group called "meta" or "product_metadata" may hold facts. A "page_meta" is for crawlers. */
function mayHoldFacts(words: string[]): boolean {
  const [isMeta, subject] = /^(?:(.+) )?meta(?: ?data)?$/.exec(words.join(" ")) ?? [];
  return Boolean(isMeta) && (!subject || (isSpecific(subject.split(" ")) && !SEO.test(subject)));
}

/** In a group that may hold facts, only the title and the like count as SEO. */
export function isSeoName(words: string[], parentWords: string[] = []): boolean {
  const name = words.join(" ");
  if (/^(?:title|description|keyword|image)$/.test(name)) return mayHoldFacts(parentWords);
  return SEO.test(name) || (/\bmeta(?:data)?\b/.test(name) && !mayHoldFacts(words));
}
