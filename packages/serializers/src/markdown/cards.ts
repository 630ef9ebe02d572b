import { oneLine } from "../values.ts";
import { escapeInline } from "./escape.ts";
import { findMarkdownLinks, LINK_TARGET } from "./read-links.ts";

// A card is a link to a page, followed by that page's key facts: `[Tent](/tent) _(price: €389.00)_`.
// Emphasis is written with stars and such underscores in text are escaped, so nothing else looks like one.

const CARD_END = new RegExp(String.raw`(${LINK_TARGET.source}) _\([^\n]{1,2000}?\)_`, "g");

/** `facts` is plain text. A title that is no link gets none. */
export function card(link: string, facts = ""): string {
  const text = escapeInline(oneLine(facts));
  return text && findMarkdownLinks(link).length > 0 ? `${link} _(${text})_` : link;
}

/** Leaves each card's link, so that all the facts in the markdown are the page's own. */
export const withoutCardFacts = (markdown: string): string =>
  markdown.includes(" _(") ? markdown.replace(CARD_END, "$1") : markdown;
