import { type FilterValues, storedPathKey } from "@contentstack-webmcp/cda-queries/internal";
import {
  append,
  countBy,
  type Page,
  type PageLink,
  placeOf,
  toLink,
} from "@contentstack-webmcp/pages/internal";
import { destination, findMarkdownLinks } from "@contentstack-webmcp/serializers/internal";
import { analyzeText } from "../../ranking/analyze.ts";
import { toSearchText } from "../../ranking/search-text.ts";
import { columnValuesOf, findSharedPlaces } from "../../stores/corpus.ts";
import {
  type Column,
  columnKey,
  type DocumentColumns,
  type LocaleIndex,
  type PostingList,
  type PublicPage,
} from "../format.ts";

/** One locale's part of a snapshot, before it is split into files. */
export interface LocaleRows extends Pick<LocaleIndex, "counts" | "languages" | "length"> {
  documents: DocumentColumns;
  pages: Map<string, PublicPage>;
  links: Map<string, PageLink>;
  paths: Map<string, string[]>;
  columns: Map<string, Column>;
  frequencies: Map<string, number>;
  postings: Map<string, PostingList>;
}

function toPublicPage({ key: _, dependencies: __, ...page }: Page): PublicPage {
  // A teaser that the page does not show may be the only trace of an unlisted page.
  const targets = new Set(page.teasers && findMarkdownLinks(page.markdown).map(({ target }) => target));
  const teasers = page.teasers?.filter((url) => targets.has(destination(url)));
  return { ...page, teasers };
}

function toColumns(pages: Page[]): Map<string, Column> {
  const byType = new Map<string, FilterValues[]>();
  for (const page of pages) append(byType, page.contentType, columnValuesOf(page));
  const columns = new Map<string, Column>();
  for (const [contentType, ofType] of byType) {
    for (const path of new Set(ofType.flatMap((values) => Object.keys(values)))) {
      const column = ofType.map((values) => values[path] ?? []);
      columns.set(columnKey(contentType, path), column);
    }
  }
  return columns;
}

/** Takes listed pages in the order of their keys. */
export async function toLocaleRows(pages: Page[]): Promise<LocaleRows> {
  const sharedPlaces = findSharedPlaces(pages.map((page, id) => [id, placeOf(page)]));
  const documents: DocumentColumns = [[], [], [], sharedPlaces];
  const languages: string[] = [];
  const paths = new Map<string, string[]>();
  const postings = new Map<string, PostingList>();
  const lastIds = new Map<string, number>();
  for (const [id, page] of pages.entries()) {
    const { terms, language, length, titleLength, prominence } = await analyzeText(toSearchText(page));
    documents[0].push(length);
    documents[1].push(titleLength);
    documents[2].push(prominence);
    languages.push(language);
    for (const [term, occurrences] of terms) {
      const list = postings.get(term) ?? [[], []];
      postings.set(term, list);
      list[0].push(id - (lastIds.get(term) ?? 0));
      list[1].push(occurrences >>> 0);
      lastIds.set(term, id);
    }
    const path = storedPathKey(page.storedUrl);
    if (path) append(paths, path, page.key);
  }
  return {
    counts: [...countBy(pages, ({ contentType }) => [contentType])],
    languages: [...countBy(languages, (language) => [language])],
    length: documents[0].reduce((sum, length) => sum + length, 0),
    documents,
    pages: new Map(pages.map((page) => [page.key, toPublicPage(page)])),
    links: new Map(pages.map((page) => [page.key, toLink(page)])),
    paths,
    columns: toColumns(pages),
    frequencies: new Map([...postings].map(([term, [gaps]]) => [term, gaps.length])),
    postings,
  };
}
