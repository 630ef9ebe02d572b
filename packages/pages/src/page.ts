import {
  type EntryHead,
  entryKey,
  type FilterField,
  type FilterValues,
  type Scalar,
  toUrlKey,
} from "@contentstack-webmcp/cda-queries/internal";
import { markdownToText, truncate } from "@contentstack-webmcp/serializers/internal";

/** An entry in one locale, after the policy, rendered once. Reads, lists and search are views of it. */
export interface Page extends EntryHead {
  /** `contentType/uid`. */
  key: string;
  markdown: string;
  /** A short description, as plain text. */
  summary: string;
  /** What filters and sorts run on. */
  values: FilterValues;
  /** The same fields as a visitor would read them, by name. */
  facts: Record<string, string>;
  /** By repeated group with several rows: the facts of each, in the order of its rows in `values`. */
  rowFacts?: Record<string, Record<string, string>[]>;
  /** From 0.5 to 1: lower for a page that mostly points to other pages. */
  prominence: number;
  /** The URLs of other pages that it only recommends. Their titles say nothing of this one. */
  teasers?: string[];
  /** The keys of the entries, assets and terms that it shows, or would show once visible. Never for an agent. */
  dependencies: string[];
  /** Why `markdown` holds only the title. An `outdated` page showed an entry that has since been unpublished. */
  problem?: "too_deep" | "failed" | "outdated";
}

/** Where `values` holds a reference field's targets, each as `packTarget` writes it. */
export const targetsPath = ({ path }: FilterField): string => `${path}.target`;

/** Where `values` holds the currencies of a price that has `currencyFields`. */
export const currencyPath = ({ path }: FilterField): string => `${path}.$currency`;

/** The currencies of a page's prices that have `currencyFields`. */
export const currenciesOn = ({ values }: Page): Scalar[] =>
  Object.entries(values).flatMap(([path, held = []]) => (path.endsWith(".$currency") ? held : []));

interface Target {
  uid: string;
  title: string;
}

export const packTarget = ({ uid, title }: Partial<Target>): string => `${uid} ${title}`;

export const unpackTarget = (packed: Scalar): Target => ({
  uid: String(packed).replace(/ .*/s, ""),
  title: String(packed).replace(/^\S* /, ""),
});

/** The same for the pages that a visitor would take for one, since they share a URL. */
export const placeOf = ({ url, key }: Page): string => (url ? toUrlKey(url) : key);

/** A page with no content, for one that is not an entry's or whose text is not at hand. */
export const blankPage = (head: Omit<EntryHead, "title">): Page => ({
  title: "",
  ...head,
  key: entryKey(head),
  markdown: "",
  summary: "",
  values: {},
  facts: {},
  prominence: 1,
  dependencies: [],
});

const SUMMARY_LENGTH = 160;

/** The summary of a page that has only markdown to go by: what follows its title. */
export const summarizeText = (markdown: string): string =>
  truncate(markdownToText(markdown.replace(/^# .*/, "")).replaceAll("\n", " "), SUMMARY_LENGTH);
