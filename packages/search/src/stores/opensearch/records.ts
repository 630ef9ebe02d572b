import {
  type FilterValues,
  groupAt,
  rowsOf,
  type Scalar,
  storedPathKey,
} from "@contentstack-webmcp/cda-queries/internal";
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
    /** The rows of repeated groups that have several. Format 2 lacks them. */
    rows: {
      type: "nested" as const,
      properties: { group: KEYWORD, facets: KEYWORD, folded: KEYWORD, ordered: KEYWORD },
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

/** A path and a value, as a text that sorts as the value does. So a row needs no nested record for each value. */
export function toOrdered(path: string, value: Scalar): string {
  if (typeof value !== "number") return `${path} ${value}`;
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value + 0);
  const bits = BigInt.asUintN(64, value < 0 ? ~view.getBigUint64(0) : view.getBigUint64(0) | (1n << 63n));
  return `${path} ${bits.toString(16).padStart(16, "0")}`;
}

const pairsOf = (values: FilterValues): { path: string; value: Scalar }[] =>
  Object.entries(values).flatMap(([path, all = []]) =>
    groupAt(path) ? [] : all.map((value) => ({ path, value })),
  );

function toRowRecords(values: FilterValues): object[] {
  const groups = Object.keys(values).flatMap((path) => groupAt(path) ?? []);
  return groups.flatMap((group) =>
    rowsOf(values, group)
      .map(pairsOf)
      .map((held) => ({
        group,
        facets: held.map(({ path, value }) => toFacet(path, value)),
        folded: held.map(({ path, value }) => toFacet(path, foldText(String(value)))),
        ordered: held.map(({ path, value }) => toOrdered(path, value)),
      })),
  );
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
  const held = pairsOf(page.values);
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
    rows: toRowRecords(page.values),
    ...toEngineFields(analyzed),
  };
  return { record: { ...record, ...searchable }, terms: [...analyzed.terms.keys()] };
}
