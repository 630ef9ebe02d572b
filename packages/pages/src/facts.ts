import {
  type Entry,
  type FilterField,
  type TermValue,
  type TypeInfo,
  valuesAt,
} from "@contentstack-webmcp/cda-queries/internal";
import { formatNumber, truncate, unitOf } from "@contentstack-webmcp/serializers/internal";
import type { Page } from "./page.ts";

const MAX_FACT_CHARS = 120;

function showValue(value: unknown, field: FilterField, locale: string): string {
  if (field.kind === "reference") return (value as Entry).title ?? "";
  if (field.kind === "date")
    return String(value).replace(/T00:00:00(\.000)?Z$|(?<=T\d\d:\d\d):[\d.]+(?=Z$)/, "");
  if (field.kind === "taxonomy") {
    const term = value as TermValue;
    return term.taxonomy_uid === field.taxonomy ? (term.name ?? term.term_uid) : "";
  }
  if (field.number && typeof value === "number") return formatNumber(value, field.number, locale);
  return field.choices?.find((choice) => choice.value === value)?.key || String(value);
}

export interface OfferedField extends FilterField {
  /** The unit in which a filter takes its numbers. */
  unit?: string;
}

/** The fields that an agent is told it can filter on. */
export const offeredFields = ({ fields }: TypeInfo): OfferedField[] =>
  fields
    .filter(({ isSetting }) => !isSetting)
    .map((field) => ({ ...field, unit: field.number && unitOf(field.number) }));

/** What an entry holds in its filter fields, as text. */
export function toFacts(entry: Entry, fields: FilterField[]): Record<string, string> {
  const facts: Record<string, string> = {};
  for (const field of fields) {
    const shown = valuesAt(entry, field.path).map((value) => showValue(value, field, entry.locale ?? ""));
    const text = shown.filter(Boolean).join(", ");
    if (text && field.name !== "title") facts[field.name] = text;
  }
  return facts;
}

/** What a result shows beside its title: the fields that were asked about, then the page's key facts. */
export function factsToShow({ facts }: Page, type: TypeInfo, asked: FilterField[]): Record<string, string> {
  const names = [...asked, ...type.fields.filter(({ inResults }) => inResults)].map(({ name }) => name);
  return Object.fromEntries(
    names.flatMap((name) => (Object.hasOwn(facts, name) ? [[name, facts[name] as string]] : [])),
  );
}

/** Facts on one line, as plain text. */
export const writeFacts = (facts: Record<string, string>): string =>
  Object.entries(facts)
    .map(([name, value]) => `${name}: ${truncate(value, MAX_FACT_CHARS)}`)
    .join(" | ");

/** What a link to an entry's page says of it: the same as its row in a list. */
export function cardFacts(entry: Entry, fields: FilterField[]): string {
  return writeFacts(
    toFacts(
      entry,
      fields.filter(({ inResults }) => inResults),
    ),
  );
}

/**
 * What to fetch of a linked entry for its card. Plain values cost no request, and a key fact may rest on one
 * beside it, as a price does on its currency.
 */
export function cardFields(fields: FilterField[]): FilterField[] {
  if (!fields.some(({ inResults }) => inResults)) return [];
  return fields.filter(({ inResults, kind }) => inResults || (kind !== "reference" && kind !== "taxonomy"));
}
