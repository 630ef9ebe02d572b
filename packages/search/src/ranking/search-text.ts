import type { Page } from "@contentstack-webmcp/pages/internal";
import { markdownLink, markdownToText, splitSections } from "@contentstack-webmcp/serializers/internal";
import type { SearchText } from "./types.ts";

/** A heading, which must keep the name that a read knows it by, or else a link and its destination. */
const HEADING_OR_LINK = /^#{1,6} .*|(?<!!)\[(?:\\.|[^[\]\\\n]){0,300}(\]\(\S{1,2000}?\))(?!\))/gm;

/** How a markdown link to a URL ends. */
export const linkEnding = (url: string): string => markdownLink("x", url).slice("[x".length);

/** What search reads of a page: all that an agent would, but the titles of the pages that it recommends. */
export function toSearchText({ title, markdown, locale, prominence, teasers }: Page): SearchText {
  if (!teasers) return { title, markdown, locale, prominence };
  const endings = new Set(teasers.map(linkEnding));
  const own = markdown.replace(HEADING_OR_LINK, (match, ending: string) =>
    endings.has(ending) ? "" : match,
  );
  return { title, markdown: own, locale, prominence };
}

export interface Passage {
  /** The name of its section. The opening has none. */
  section?: string;
  heading: string;
  /** Plain text, with a line for each paragraph. */
  body: string;
}

/** The title as it would stand in the plain text. */
export const plainTitle = ({ title }: Pick<SearchText, "title">): string => title.trim().replace(/\s+/g, " ");

/** Cuts a text at its headings. The title is left out, since it has a place of its own. */
export function toPassages({ title, markdown }: Pick<SearchText, "title" | "markdown">): Passage[] {
  const starts = [{ name: undefined, start: 0 }, ...splitSections(markdown)];
  return starts.map(({ name, start }, at) => {
    const text = markdownToText(markdown.slice(start, starts[at + 1]?.start));
    const [firstLine = ""] = text.split("\n", 1);
    const isTitle = firstLine === plainTitle({ title });
    if (name === undefined && !isTitle) return { heading: "", body: text };
    return { section: name, heading: isTitle ? "" : firstLine, body: text.slice(firstLine.length + 1) };
  });
}

const LABEL = "[^\\n:.!?#|]{1,40}: ";
const LINK = "\\[(?:\\\\.|[^[\\]\\\\\\n]){0,300}\\]\\([^\\s)]{1,2000}\\)";
const PICTURE_OR_LINKS = `^(?: *- )?(?:${LABEL})?(?:!?${LINK}[,.]? ?)+$`;
/** How an entry is written inside another: "Author: Ada", then a list of its fields. */
const INNER_ENTRY = `^${LABEL}.{1,200}(?:\\n *- .*)+`;
const ASIDE = new RegExp(`${PICTURE_OR_LINKS}|${INNER_ENTRY}`, "gm");

/** The lines of plain text that are beside a page's subject: pictures, bare links and entries inside it. */
export function findAsides(markdown: string): Set<string> {
  return new Set(markdownToText((markdown.match(ASIDE) ?? []).join("\n")).split("\n"));
}
