import { isObject, toArray } from "../schema.ts";
import type { FilterField } from "./filter-fields.ts";
import type { Clause, Condition, RowFilter } from "./where.ts";

/** A filter as it was compiled. */
export interface CompiledFilter {
  clause: Clause;
  /** Whether it asks for a value, and not for a bound. */
  isEquality: boolean;
  field?: FilterField;
}

/** Whether a field has its own value in each row of a group: it is in that group, or in a repeated one around it. */
export const isInRowsOf = (group: string, field?: FilterField): boolean =>
  field?.group !== undefined && `${group}.`.startsWith(`${field.group}.`);

export const groupsOf = (fields: (FilterField | undefined)[]): string[] => [
  ...new Set(fields.flatMap((field) => field?.group ?? [])),
];

/** A copy of an entry for each row of a group, which holds that row alone. */
export function splitRows<Values extends Record<string, unknown>>(values: Values, group = ""): Values[] {
  const [uid = "", ...below] = group.split(".");
  const items = uid ? toArray(values[uid]) : [];
  const rows = items.flatMap((item) => (isObject(item) ? splitRows(item, below.join(".")) : [item]));
  return rows.length > 0 ? rows.map((row) => ({ ...values, [uid]: row })) : [values];
}

/** On all rows' values together, `$ne` fails as soon as one row has the value. */
const excludesValue = ({ anyOf }: Clause): boolean => anyOf.some(({ operators }) => "$ne" in operators);

/** Whether the other clauses already decide what a row filter does: it has one simple condition. */
function isImplied({ where }: RowFilter): boolean {
  const isSpan = ({ operators }: Condition): boolean => "$gte" in operators && "$lt" in operators;
  return where.length === 1 && where.every((clause) => !excludesValue(clause) && !clause.anyOf.some(isSpan));
}

/** No row has two values in one field, so a field that is named again asks for a further row. */
function toRowFilters(group: string, filters: CompiledFilter[]): RowFilter[] {
  const repeatsOf = (filter: CompiledFilter): CompiledFilter[] =>
    filter.isEquality
      ? filters.filter(({ field, isEquality }) => isEquality && field === filter.field)
      : [filter];
  const length = Math.max(...filters.map((filter) => repeatsOf(filter).length));
  return Array.from({ length }, (_, row) => {
    const inRow = filters.filter(
      (filter) => repeatsOf(filter).length === 1 || repeatsOf(filter)[row] === filter,
    );
    return { group, where: inRow.map(({ clause }) => clause) };
  });
}

/**
 * The clauses of some filters, with those on one repeated group tied to one row. They also stay as plain
 * clauses, by which the CDA narrows its answer. `ne` is never tied: "not peanut" must hold for every row.
 */
export function tieToRows(filters: CompiledFilter[]): Clause[] {
  const tied = filters.filter(({ field, clause }) => field?.group && !clause.negated);
  const plain = filters.filter((filter) => !(tied.includes(filter) && excludesValue(filter.clause)));
  const rowFilters = groupsOf(tied.map(({ field }) => field)).flatMap((group) =>
    toRowFilters(
      group,
      tied.filter(({ field }) => isInRowsOf(group, field)),
    ),
  );
  return [
    ...plain.map(({ clause }) => clause),
    ...rowFilters.map((inOneRow) => ({ anyOf: [], negated: true, inOneRow })),
  ];
}

/** Whether a clause needs a store that knows rows. */
export const needsRows = ({ inOneRow }: Clause): boolean => inOneRow !== undefined && !isImplied(inOneRow);
