import { type Scalar, storedPathKey } from "@contentstack-webmcp/cda-queries/internal";
import { type Page, placeOf } from "@contentstack-webmcp/pages/internal";
import { analyzeText, toEngineFields } from "../../ranking/analyze.ts";
import { toSearchText } from "../../ranking/search-text.ts";

/** Lucene refuses a keyword of more than 32 kB. */
const KEYWORD = { type: "keyword", ignore_above: 8000 } as const;
// Terms are made here and not by an analyzer, so that every store matches alike with no plugin.
const TERMS = { type: "text", analyzer: "whitespace", index_options: "freqs" } as const;
const STORED = { type: "object", enabled: false } as const;

export const MAPPINGS = {
  dynamic: "false" as const,
  _source: { includes: ["page", "state"] },
  properties: {
    key: KEYWORD,
    uid: KEYWORD,
    contentType: KEYWORD,
    locale: KEYWORD,
    /** The locale again, on listed pages only. */
    listedIn: KEYWORD,
    noindex: { type: "boolean" } as const,
    language: KEYWORD,
    length: { type: "integer" } as const,
    path: KEYWORD,
    storedUrl: KEYWORD,
    /** See `placeOf`. Format 2 lacks it. */
    place: KEYWORD,
    dependencies: KEYWORD,
    /** Each value as its path, a space and its JSON. */
    facets: KEYWORD,
    title: TERMS,
    text: TERMS,
    // A field for each path would pass OpenSearch's limit on a stack with many types.
    values: {
      type: "nested" as const,
      properties: { path: KEYWORD, text: KEYWORD, folded: KEYWORD, number: { type: "double" } as const },
    },
    /** Of a term's own record. */
    term: KEYWORD,
    page: STORED,
    state: STORED,
  },
};

/** Starts the ID of a term's record. */
export const TERM_ID = "term:";

export const foldText = (text: string): string => text.replace(/^ +| +$/g, "").toLowerCase();

export const toFacet = (path: string, value: Scalar): string => `${path} ${JSON.stringify(value)}`;

function toValueRecord(path: string, value: Scalar): object {
  const comparable =
    typeof value === "string" ? { text: value, folded: foldText(value) } : { number: Number(value) };
  return { path, ...comparable };
}

export async function toRecord(locale: string, page: Page): Promise<{ record: object; terms: string[] }> {
  const { key, uid, contentType, storedUrl, dependencies } = page;
  const record = {
    key,
    uid,
    contentType,
    locale,
    path: storedPathKey(storedUrl),
    storedUrl,
    dependencies,
    page,
  };
  if (page.unlisted) return { record, terms: [] };
  const analyzed = await analyzeText(toSearchText(page));
  const held = Object.entries(page.values).flatMap(([path, all = []]) =>
    all.map((value) => ({ path, value })),
  );
  const values = held.map(({ path, value }) => toValueRecord(path, value));
  const facets = held.map(({ path, value }) => toFacet(path, value));
  const { language, length } = analyzed;
  const searchable = {
    listedIn: locale,
    place: placeOf(page),
    noindex: page.noindex,
    language,
    length,
    values,
    facets,
    ...toEngineFields(analyzed),
  };
  return { record: { ...record, ...searchable }, terms: [...analyzed.terms.keys()] };
}
