import {
  type Filter,
  type FilterField,
  listNames,
  markOf,
  matchFilterField,
  namesCurrency,
  type TypeInfo,
  toArray,
} from "@contentstack-webmcp/cda-queries/internal";
import type { FieldDetail, Gap } from "@contentstack-webmcp/pages/internal";
import { offeredFields, type Survey } from "@contentstack-webmcp/pages/internal";
import { escapeMarkdown, isMinorUnit, markdownLink, nameOf } from "@contentstack-webmcp/serializers/internal";
import type { ToolContext } from "./define.ts";

const MAX_VALUES_SHOWN = 100;

/** Without quotes, a value with a comma would read as two. */
const toListItem = (value: string): string => (value.includes(", ") ? `"${value}"` : value);

/** One line on a field: what filters take for it, and what the entries hold. */
export function describeField(field: FieldDetail): string {
  const { name, kind, unit, sortable, values = [], range, ranges = range ? [range] : [] } = field;
  const traits = [unit ? `${kind} in ${escapeMarkdown(unit)}` : kind, sortable && "sorts"].filter(Boolean);
  const named = values.map(
    ({ name, count }) => toListItem(name) + (count === undefined ? "" : ` (${count})`),
  );
  const held = ranges.map((ends) => ends.join(" to ")).join("; ") || listNames(named, MAX_VALUES_SHOWN);
  return `- ${name} (${traits.join(", ")})${held && `: ${escapeMarkdown(held)}`}`;
}

const MAX_TYPES_DESCRIBED = 2;
const MAX_TYPES_SURVEYED = 5;

interface FilteredInput {
  locale?: string;
  term?: string;
  filters?: Filter[];
}

function filteredIn<Field extends FilterField>(
  fields: Field[],
  { term, filters = [] }: FilteredInput,
): Field[] {
  const names = filters.map(({ field }) => matchFilterField(fields, field)?.name);
  // A taxonomy also goes by its UID where a reference has taken that name.
  return fields.filter(
    ({ name, taxonomy }) => names.includes(name) || (taxonomy && (term || names.includes(taxonomy))),
  );
}

/** What would make a filter on a number mean something else than the visitor asked. */
function warnOfNumbers(fields: FieldDetail[], input: FilteredInput): string[] {
  const numbers = filteredIn(fields, input).filter(({ number }) => number);
  const units = numbers.flatMap(({ name, unit = "" }) =>
    isMinorUnit(unit) ? `Filters take ${name} in ${escapeMarkdown(unit)}, not in whole amounts.` : [],
  );
  const reduced = fields.find(({ number }) => number && nameOf(number).is.reducedPrice);
  const missesSales = reduced && !numbers.includes(reduced) && numbers.some(({ isPrice }) => isPrice);
  return missesSales ? [...units, `For reduced prices, filter on ${reduced.name} in another call.`] : units;
}

/** Which values the filtered fields do hold, so that the next call need not guess. */
function describeHeld(contentType: string, fields: FieldDetail[], input: FilteredInput): string[] {
  const telling = filteredIn(fields, input).filter(
    ({ range, ranges, values }) => range || ranges?.length || values?.length,
  );
  return telling.length > 0 ? [`The entries of ${contentType} have:`, ...telling.map(describeField)] : [];
}

const filtersOn = (field: FilterField, { fields }: TypeInfo, { filters = [] }: FilteredInput): Filter[] =>
  filters.filter((filter) => matchFilterField(fields, filter.field)?.name === field.name);

/** "No caffeine" would read as a fact about the entries, so it says "no value". */
function describeGap({ field, count, pages = [] }: Gap, contentType: string): string {
  if (count === undefined) return `Any entry of ${contentType} with no value for ${field.name} is left out.`;
  const [entries, are] =
    count === 1
      ? [`1 entry of ${contentType} has`, "is"]
      : [`${count} entries of ${contentType} have`, "are"];
  const links = pages.flatMap(({ title, url }) => (url ? markdownLink(title, url) : []));
  const named = links.length === count ? `: ${links.join(", ")}` : "";
  return `${entries} no value for ${field.name}, and ${are} left out${named}.`;
}

/** Prices are compared as plain numbers, which says little across currencies. */
function warnOfCurrencies(
  { field, currencies }: Survey["prices"][number],
  type: TypeInfo,
  input: FilteredInput,
  locale = "en",
): string[] {
  const { name, currencyFields = [] } = field;
  const namers = type.fields.filter(({ path }) => currencyFields.includes(path));
  const isNarrowed = namers
    .flatMap((namer) => filtersOn(namer, type, input))
    .some(({ op, value }) => op !== "ne" && toArray(value).length === 1);
  if (!currencies || currencies.length > 1) {
    const mixed = currencies ? `is in ${currencies.join(", ")}` : "may be in several currencies";
    const next = namers[0] ? `Filter on ${namers[0].name} to compare within one.` : "Check each result's.";
    return isNarrowed ? [] : [`${name} ${mixed}: the numbers were compared without converting. ${next}`];
  }
  const [currency] = currencies;
  const marks = filtersOn(field, type, input).flatMap(({ value }) =>
    toArray(value).map((each) => markOf(String(each))),
  );
  const isForeign = currency && marks.some((mark) => mark && !namesCurrency(mark, currency, locale));
  return isForeign ? [`${name} is in ${currency}: your amount was taken as that, without converting.`] : [];
}

/** The lines that say what a type's filters and sort leave in doubt. */
async function voiceDoubts(
  { source, visitor }: ToolContext,
  input: FilteredInput,
  type: TypeInfo,
  found: Found,
): Promise<string[]> {
  const { sortedBy, shown } = found;
  // `ne` leaves out no entry for lack of a value.
  const named = filteredIn(type.fields, {
    ...input,
    filters: input.filters?.filter(({ op }) => op !== "ne"),
  });
  // `term` names every taxonomy, but is found in one.
  const filtered = named.filter((field) => !field.taxonomy || (shown?.includes(field) ?? true));
  const hasTime = filteredIn(type.fields, input).some(({ kind, isDay }) => kind === "date" && !isDay);
  if (filtered.length === 0 && !sortedBy?.isPrice && !hasTime) return [];
  const request = { locale: input.locale, ...visitor, contentType: type.uid, filtered, sortedBy };
  const { gaps, prices, locale, timeZone } = await source.survey(request);
  return [
    ...gaps.map((gap) => describeGap(gap, type.uid)),
    ...prices.flatMap((price) => warnOfCurrencies(price, type, input, locale)),
    ...(hasTime && !timeZone ? ["Dates are in UTC, so a local day may differ."] : []),
  ];
}

/** What a search or list did. */
interface Found {
  types: TypeInfo[];
  isEmpty: boolean;
  /** Of a list: the fields that it was filtered or sorted on. */
  shown?: FilterField[];
  sortedBy?: FilterField;
}

/** The lines that help with the filters and the sort of a search or list of these types. */
export async function adviseOnFilters(
  context: ToolContext,
  input: FilteredInput,
  found: Found,
): Promise<string[]> {
  const { source, visitor } = context;
  const { types, isEmpty } = found;
  const isFiltered = Boolean(input.term || input.filters?.length);
  const warnings = types.flatMap((type) => warnOfNumbers(offeredFields(type), input));
  const doubts = types.slice(0, MAX_TYPES_SURVEYED).map((type) => voiceDoubts(context, input, type, found));
  const described = (isEmpty && isFiltered ? types : [])
    .slice(0, MAX_TYPES_DESCRIBED)
    .map(async ({ uid }) => {
      const { fields } = await source.describeType({ locale: input.locale, ...visitor, contentType: uid });
      return describeHeld(uid, fields, input);
    });
  const [doubted, held] = await Promise.all([Promise.all(doubts), Promise.all(described)]);
  return [...new Set([...warnings, ...doubted.flat()]), ...held.flat()];
}
