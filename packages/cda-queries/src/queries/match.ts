import sift from "sift";
import { valuesAt } from "../schema.ts";
import type { Entry, TermValue } from "../types.ts";
import type { FilterField } from "./filter-fields.ts";
import type { Selection } from "./repository.ts";
import { groupsOf, isInRowsOf, splitRows } from "./rows.ts";
import { type Taxonomies, withAncestors } from "./terms.ts";
import type { Clause, Condition, FilterValues, Scalar } from "./where.ts";
import { rowsPath } from "./where.ts";

function valuesOf(entry: Entry, field: FilterField, taxonomies: Taxonomies): Scalar[] {
  const values = valuesAt(entry, field.path);
  if (field.kind === "reference") return (values as Entry[]).map(({ uid }) => uid);
  if (field.taxonomy) {
    const terms = taxonomies.get(field.taxonomy);
    const own = (values as TermValue[]).filter(({ taxonomy_uid }) => taxonomy_uid === field.taxonomy);
    return own.flatMap(({ term_uid }) => withAncestors(term_uid, terms));
  }
  return values.filter((value) => typeof value !== "object" && value !== "") as Scalar[];
}

function toPlainValues(entry: Entry, fields: FilterField[], taxonomies: Taxonomies): FilterValues {
  const values: FilterValues = {};
  for (const field of fields) {
    const held = [...new Set(valuesOf(entry, field, taxonomies))];
    if (held.length > 0) values[field.queryPath] = held;
  }
  return values;
}

export function toFilterValues(entry: Entry, fields: FilterField[], taxonomies: Taxonomies): FilterValues {
  const values = toPlainValues(entry, fields, taxonomies);
  for (const group of groupsOf(fields)) {
    const inRows = fields.filter((field) => isInRowsOf(group, field));
    const rows = splitRows(entry, group).map((row) => JSON.stringify(toPlainValues(row, inRows, taxonomies)));
    if (rows.length > 1) values[rowsPath(group)] = rows;
  }
  return values;
}

/** The values of each row of a group. Empty unless there are several. */
export const rowsOf = (values: FilterValues, group: string): FilterValues[] =>
  values[rowsPath(group)]?.map((row) => JSON.parse(String(row))) ?? [];

type Test = (values: FilterValues) => boolean;

function toTest({ path, operators: { $eq_below, ...operators } }: Condition): Test {
  const test = sift({ value: $eq_below === undefined ? operators : $eq_below });
  return (values) => test({ value: values[path] ?? [] });
}

function toClauseTest({ anyOf, negated = false, inOneRow }: Clause): Test {
  if (inOneRow) {
    const matches = createMatcher(inOneRow.where);
    return (values) => {
      const rows = rowsOf(values, inOneRow.group);
      return rows.length > 0 ? rows.some(matches) : matches(values);
    };
  }
  const tests = anyOf.map(toTest);
  return (values) => tests.some((test) => test(values)) !== negated;
}

/** Runs compiled filters on an entry's values, as the CDA would on the entry. */
export function createMatcher(where: Clause[]): Test {
  const tests = where.map(toClauseTest);
  return (values) => tests.every((test) => test(values));
}

/** The same for pages of several types, each by its own filters. A page of any other type does not match. */
export function createSelectionMatcher(
  selections: Selection[],
): (page: { contentType: string; values: FilterValues }) => boolean {
  const matchers = new Map(selections.map(({ contentType, where }) => [contentType, createMatcher(where)]));
  return ({ contentType, values }) => matchers.get(contentType)?.(values) ?? false;
}
