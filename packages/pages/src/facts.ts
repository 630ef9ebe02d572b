import {
  type Clause,
  createMatcher,
  type Entry,
  type FilterField,
  groupsOf,
  isInRowsOf,
  rowsOf,
  splitRows,
  type TermValue,
  type TypeInfo,
  valuesAt,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  currencyOf,
  formatNumber,
  isMinorUnit,
  toClockTime,
  truncate,
  unitOf,
  withCurrency,
} from "@contentstack-webmcp/serializers/internal";
import type { Page } from "./page.ts";
import { currencyPath } from "./page.ts";

const MAX_FACT_CHARS = 120;

const NO_VALUE = "?";

/** How facts are written. */
export interface FactFormat {
  /** That of the collection, so that a list has one format. Left out: the entry's. */
  locale?: string;
  timeZone?: string;
}

function showDate(iso: string, { isDay }: FilterField, timeZone?: string): string {
  const clock = toClockTime(iso, isDay ? undefined : timeZone);
  if (!clock) return iso;
  return clock.time && !isDay ? `${clock.day}T${clock.time}${clock.offset || "Z"}` : clock.day;
}

/** `row` is an entry with one row of the price's group. */
function currencyAt(row: Entry, { number, currencyFields }: FilterField): string | undefined {
  const named = currencyFields?.flatMap((path) => valuesAt(row, path)) ?? [];
  return number && currencyOf(number, named, row.locale ?? "");
}

function showValue(value: unknown, field: FilterField, row: Entry, format: FactFormat): string {
  if (field.kind === "reference") return (value as Entry).title ?? "";
  if (field.kind === "date") return showDate(String(value), field, format.timeZone);
  if (field.kind === "taxonomy") {
    const term = value as TermValue;
    return term.taxonomy_uid === field.taxonomy ? (term.name ?? term.term_uid) : "";
  }
  if (field.number && typeof value === "number") {
    const number = field.currencyFields ? withCurrency(field.number, currencyAt(row, field)) : field.number;
    return formatNumber(value, number, format.locale || (row.locale ?? ""));
  }
  return field.choices?.find((choice) => choice.value === value)?.key || String(value);
}

function offeredUnit({ number, currencyFields = [] }: FilterField): string | undefined {
  const unit = number && unitOf(number);
  return currencyFields.length === 0 || isMinorUnit(unit ?? "") ? unit : "each entry's currency";
}

/** The fields that an agent is told it can filter on. */
export const offeredFields = ({ fields }: TypeInfo): FilterField[] =>
  fields.filter(({ isSetting }) => !isSetting).map((field) => ({ ...field, unit: offeredUnit(field) }));

/** What an entry holds in its filter fields, as text. */
export function toFacts(
  entry: Entry,
  fields: FilterField[],
  format: FactFormat = {},
): Record<string, string> {
  const facts: Record<string, string> = {};
  for (const field of fields) {
    const rows = splitRows(entry, field.group).map((row) =>
      valuesAt(row, field.path)
        .map((value) => showValue(value, field, row, format))
        .filter(Boolean)
        .join(", "),
    );
    // Key facts of one group stand side by side, and a gap keeps their rows in line.
    const shown = field.inResults && rows.some(Boolean) ? rows.map((row) => row || NO_VALUE) : rows;
    const text = shown.filter(Boolean).join(", ");
    if (text && field.name !== "title") facts[field.name] = text;
  }
  return facts;
}

export function toRowFacts(entry: Entry, fields: FilterField[], format: FactFormat): Page["rowFacts"] {
  const pairs = groupsOf(fields).flatMap((group) => {
    const rows = splitRows(entry, group);
    const inRows = fields.filter((field) => isInRowsOf(group, field));
    return rows.length > 1 ? [[group, rows.map((row) => toFacts(row, inRows, format))]] : [];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** The part of a page's `values` that says which currencies its prices are in. */
export function toCurrencies(entry: Entry, fields: FilterField[]): Page["values"] {
  const pairs = fields.flatMap((field) => {
    const rows = field.currencyFields ? splitRows(entry, field.group) : [];
    const priced = rows.filter((row) => valuesAt(row, field.path).length > 0);
    const codes = new Set(priced.flatMap((row) => currencyAt(row, field) ?? []));
    return codes.size > 0 ? [[currencyPath(field), [...codes]]] : [];
  });
  return Object.fromEntries(pairs);
}

/** A page's facts, with those of a filtered group taken from the rows that matched. */
function factsOfMatch(
  { facts, rowFacts = {}, values }: Page,
  fields: FilterField[],
  where: Clause[],
): Record<string, string> {
  const filters = where.flatMap(({ inOneRow }) => inOneRow ?? []);
  const narrowed = { ...facts };
  // An inner group comes later, since its rows are the closer match.
  for (const group of [...new Set(filters.map(({ group }) => group))].sort()) {
    const matchers = filters
      .filter((filter) => filter.group === group)
      .map(({ where }) => createMatcher(where));
    const isMatch = rowsOf(values, group).map((row) => matchers.some((matches) => matches(row)));
    const rows = Object.hasOwn(rowFacts, group) ? rowFacts[group]?.filter((_, at) => isMatch[at]) : undefined;
    if (!rows?.length) continue;
    for (const { name } of fields.filter((field) => isInRowsOf(group, field))) {
      // A gap keeps the other rows' values in line.
      const shown = rows.map((row) => row[name] ?? NO_VALUE);
      narrowed[name] = new Set(shown).size > 1 ? shown.join(", ") : (rows[0]?.[name] ?? "");
    }
  }
  return narrowed;
}

/** What a result shows beside its title: the fields that were asked about, then the page's key facts. */
export function factsToShow(
  page: Page,
  type: TypeInfo,
  asked: FilterField[],
  where: Clause[] = [],
): Record<string, string> {
  const facts = factsOfMatch(page, type.fields, where);
  const names = [...asked, ...type.fields.filter(({ inResults }) => inResults)].map(({ name }) => name);
  return Object.fromEntries(
    names.flatMap((name) => (Object.hasOwn(facts, name) && facts[name] ? [[name, facts[name]]] : [])),
  );
}

/** Facts on one line, as plain text. */
export const writeFacts = (facts: Record<string, string>): string =>
  Object.entries(facts)
    .map(([name, value]) => `${name}: ${truncate(value, MAX_FACT_CHARS)}`)
    .join(" | ");

/** What a link to an entry's page says of it: the same as its row in a list. */
export function cardFacts(entry: Entry, fields: FilterField[], format: FactFormat): string {
  return writeFacts(
    toFacts(
      entry,
      fields.filter(({ inResults }) => inResults),
      format,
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
