import {
  type Filter,
  type FilterField,
  listNames,
  matchFilterField,
  type TypeInfo,
} from "@contentstack-webmcp/cda-queries/internal";
import type { FieldDetail } from "@contentstack-webmcp/pages/internal";
import { offeredFields } from "@contentstack-webmcp/pages/internal";
import { escapeMarkdown, isMinorUnit, nameOf } from "@contentstack-webmcp/serializers/internal";
import type { ToolContext } from "./define.ts";

const MAX_VALUES_SHOWN = 100;

/** Without quotes, a value with a comma would read as two. */
const toListItem = (value: string): string => (value.includes(", ") ? `"${value}"` : value);

/** One line on a field: what filters take for it, and what the entries hold. */
export function describeField(field: FieldDetail): string {
  const { name, kind, unit, sortable, values = [], range } = field;
  const traits = [unit ? `${kind} in ${escapeMarkdown(unit)}` : kind, sortable && "sorts"].filter(Boolean);
  const named = values.map(
    ({ name, count }) => toListItem(name) + (count === undefined ? "" : ` (${count})`),
  );
  const held = range ? range.join(" to ") : listNames(named, MAX_VALUES_SHOWN);
  return `- ${name} (${traits.join(", ")})${held && `: ${escapeMarkdown(held)}`}`;
}

const MAX_TYPES_DESCRIBED = 2;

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
  const telling = filteredIn(fields, input).filter(({ range, values }) => range || values?.length);
  return telling.length > 0 ? [`The entries of ${contentType} have:`, ...telling.map(describeField)] : [];
}

/** The lines that help with the filters of a search or list of these types. */
export async function adviseOnFilters(
  { source, visitor }: ToolContext,
  input: FilteredInput,
  { types, isEmpty }: { types: TypeInfo[]; isEmpty: boolean },
): Promise<string[]> {
  if (!input.term && !input.filters?.length) return [];
  const { locale } = input;
  const warnings = new Set(types.flatMap((type) => warnOfNumbers(offeredFields(type), input)));
  const described = (isEmpty ? types : []).slice(0, MAX_TYPES_DESCRIBED).map(async ({ uid }) => {
    const { fields } = await source.describeType({ locale, ...visitor, contentType: uid });
    return describeHeld(uid, fields, input);
  });
  return [...warnings, ...(await Promise.all(described)).flat()];
}
