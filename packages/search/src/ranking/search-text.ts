import type { Page } from "@contentstack-webmcp/pages/internal";
import {
  destination,
  markdownToText,
  replaceLinks,
  splitSections,
  withoutCardFacts,
} from "@contentstack-webmcp/serializers/internal";
import { type Language, languageCodeOf } from "../text/language.ts";
import type { SearchPlan, SearchText } from "./types.ts";

/** The searchable text: the page without its cards' facts and the titles of the pages that it recommends. */
export function toSearchText({ title, markdown: whole, locale, prominence, teasers }: Page): SearchText {
  const markdown = withoutCardFacts(whole);
  if (!teasers) return { title, markdown, locale, prominence };
  const targets = new Set(teasers.map(destination));
  // A heading keeps its links, since a read knows it by its whole name.
  const own = markdown.replace(/^(?!#{1,6} ).+/gm, (line) =>
    replaceLinks(line, ({ isPicture, target }) => (!isPicture && targets.has(target) ? "" : undefined)),
  );
  return { title, markdown: own, locale, prominence };
}

export const languageOf = ({ locale }: Pick<SearchText, "locale">, { languages }: SearchPlan): Language =>
  (languages.find(({ code }) => code === languageCodeOf(locale)) ?? languages[0]) as Language;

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
/** What is left of a line of links and pictures without them. */
const AROUND_LINKS = new RegExp(`^(?: *- )?(?:${LABEL})?[,. ]*$`);
/** How an entry is written inside another: "Author: Ada", then a list of its fields. */
const INNER_ENTRY = new RegExp(`^${LABEL}.{1,200}(?:\\n *- .*)+`, "gm");

function holdsOnlyLinks(line: string): boolean {
  const rest = replaceLinks(line, () => "");
  return rest !== line && AROUND_LINKS.test(rest);
}

/** The lines of plain text that are beside a page's subject: pictures, bare links and entries inside it. */
export function findAsides(markdown: string): Set<string> {
  const asides = [...markdown.split("\n").filter(holdsOnlyLinks), ...(markdown.match(INNER_ENTRY) ?? [])];
  return new Set(markdownToText(asides.join("\n")).split("\n"));
}
