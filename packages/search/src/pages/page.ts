import type { EntryHead } from "@contentstack-webmcp/cda-queries";
import type { FilterField, FilterValues, Scalar, TypeInfo } from "@contentstack-webmcp/cda-queries/queries";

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

interface Target {
  uid: string;
  title: string;
}

export const packTarget = ({ uid, title }: Partial<Target>): string => `${uid} ${title}`;

export const unpackTarget = (packed: Scalar): Target => ({
  uid: String(packed).replace(/ .*/s, ""),
  title: String(packed).replace(/^\S* /, ""),
});

/** What a result shows beside its title: the fields that were asked about, then the page's key facts. */
export function factsToShow({ facts }: Page, type: TypeInfo, asked: FilterField[]): Record<string, string> {
  const names = [...asked, ...type.fields.filter(({ inResults }) => inResults)].map(({ name }) => name);
  return Object.fromEntries(
    names.flatMap((name) => (Object.hasOwn(facts, name) ? [[name, facts[name] as string]] : [])),
  );
}
