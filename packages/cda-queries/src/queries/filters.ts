import type { EntryHead } from "../types.ts";
import type { FilterField } from "./filter-fields.ts";
import type { Collection } from "./repository.ts";
import type { TypeInfo } from "./type-info.ts";
import type { Comparison } from "./value-conditions.ts";
import { type Clause, pathsOf, type Scalar } from "./where.ts";

/** How many entries one value of a reference filter may stand for. */
export const MAX_TARGETS = 50;
export const BY_UPDATE = { path: "updated_at", descending: true };

export type FilterOperator = Comparison | "ne" | "in";

export interface Filter {
  /** A field's name, or `taxonomies` for a term of any taxonomy. */
  field: string;
  /** `ne` also holds for entries without a value. */
  op?: FilterOperator;
  /** With `in` or `ne`, a list. */
  value: Scalar | Scalar[];
}

export interface CompiledFilters {
  where: Clause[];
  /** The fields that were filtered on. */
  fields: FilterField[];
}

export interface Subject {
  collection: Collection<EntryHead>;
  type: TypeInfo;
}

/** Checks filters against the exposed schema and compiles them. Each value stays a value. */
export async function compileFilters(subject: Subject, filters: Filter[] = []): Promise<CompiledFilters> {
  if (filters.length === 0) return { where: [], fields: [] };
  // Loaded on demand, since most calls have no filter.
  const { toClause } = await import("./clauses.ts");
  const where = await Promise.all(filters.map((filter) => toClause(subject, filter)));
  const paths = pathsOf(where);
  return { where, fields: subject.type.fields.filter(({ queryPath }) => paths.includes(queryPath)) };
}
