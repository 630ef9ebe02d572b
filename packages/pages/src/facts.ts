import {
  type Entry,
  type FilterField,
  type TermValue,
  type TypeInfo,
  valuesAt,
} from "@contentstack-webmcp/cda-queries/internal";
import { formatNumber, unitOf, withSiblingUnit } from "@contentstack-webmcp/serializers/internal";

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

const groupOf = ({ path }: FilterField): string => path.slice(0, path.lastIndexOf(".") + 1);

// A type's fields serve thousands of entries.
const fieldsWithUnits = new WeakMap<FilterField[], FilterField[]>();

function withUnit(field: FilterField, fields: FilterField[]): FilterField {
  if (!field.number) return field;
  const siblings = fields.flatMap((other) => (groupOf(other) === groupOf(field) && other.number) || []);
  return { ...field, number: withSiblingUnit(field.number, siblings) };
}

/** A type's filter fields, with each number in the unit that its page shows. */
function withUnits(fields: FilterField[]): FilterField[] {
  const known = fieldsWithUnits.get(fields) ?? fields.map((field) => withUnit(field, fields));
  fieldsWithUnits.set(fields, known);
  return known;
}

export interface OfferedField extends FilterField {
  /** The unit in which a filter takes its numbers. */
  unit?: string;
}

/** The fields that an agent is told it can filter on. */
export const offeredFields = ({ fields }: TypeInfo): OfferedField[] =>
  withUnits(fields)
    .filter(({ isSetting }) => !isSetting)
    .map((field) => ({ ...field, unit: field.number && unitOf(field.number) }));

/** What an entry holds in its filter fields, as text. */
export function toFacts(entry: Entry, fields: FilterField[]): Record<string, string> {
  const facts: Record<string, string> = {};
  for (const field of withUnits(fields)) {
    const shown = valuesAt(entry, field.path).map((value) => showValue(value, field, entry.locale ?? ""));
    const text = shown.filter(Boolean).join(", ");
    if (text && field.name !== "title") facts[field.name] = text;
  }
  return facts;
}
