import sift from "sift";
import { valuesAt } from "../schema.ts";
import type { Entry, TermValue } from "../types.ts";
import type { FilterField } from "./filter-fields.ts";
import { type Taxonomies, withAncestors } from "./terms.ts";
import type { Clause, Condition, FilterValues, Scalar } from "./where.ts";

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

export function toFilterValues(entry: Entry, fields: FilterField[], taxonomies: Taxonomies): FilterValues {
  const values: FilterValues = {};
  for (const field of fields) {
    const held = [...new Set(valuesOf(entry, field, taxonomies))];
    if (held.length > 0) values[field.queryPath] = held;
  }
  return values;
}

type Test = (values: FilterValues) => boolean;

function toTest({ path, operators: { $eq_below, ...operators } }: Condition): Test {
  const test = sift({ value: $eq_below === undefined ? operators : $eq_below });
  return (values) => test({ value: values[path] ?? [] });
}

/** Runs compiled filters on an entry's values, as the CDA would on the entry. */
export function createMatcher(where: Clause[]): Test {
  const clauses = where.map(({ anyOf, negated = false }) => ({ tests: anyOf.map(toTest), negated }));
  return (values) => clauses.every(({ tests, negated }) => tests.some((test) => test(values)) !== negated);
}
