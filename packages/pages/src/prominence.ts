import { type ContentType, type Entry, mapValues } from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "./page.ts";

/** Any page has a call to action or a few related links. */
const ORDINARY_LINKS = 3;
/** A page with a further link for every so many characters counts half. */
const CHARACTERS_PER_LINK = 300;
const MAX_LINKS_IN_A_FACT = 3;

/** What a page's links to other pages mean for search. `length` is that of its markdown. */
export function weighLinks(
  entry: Entry,
  type: ContentType,
  inline: string[],
  length: number,
): Pick<Page, "prominence" | "teasers"> {
  const teasers = new Set<string>();
  let links = 0;
  mapValues(type.schema, entry, (field, value) => {
    if (field.data_type === "link") links += [value].flat().filter((link) => (link as Entry)?.href).length;
    if (field.data_type !== "reference") return;
    const pages = (value as Entry[]).filter(
      ({ _content_type_uid = "" }) => !inline.includes(_content_type_uid),
    );
    links += pages.length;
    // A few pages of another type in a top-level field are a fact of the entry, such as its brand or author.
    const canBeFact = type.schema.includes(field) && pages.length <= MAX_LINKS_IN_A_FACT;
    for (const { url, _content_type_uid } of pages) {
      if (url && !(canBeFact && _content_type_uid !== type.uid)) teasers.add(url);
    }
  });
  const linkShare = (Math.max(0, links - ORDINARY_LINKS) * CHARACTERS_PER_LINK) / (length + 1);
  const prominence = Math.max(0.5, Math.round(100 / (1 + linkShare)) / 100);
  return teasers.size > 0 ? { prominence, teasers: [...teasers] } : { prominence };
}
