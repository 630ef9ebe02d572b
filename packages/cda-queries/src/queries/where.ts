export type Scalar = string | number | boolean;

/** The operators of the CDA's query language that filters compile to. All that are given must hold. */
export interface Operators {
  $in?: Scalar[];
  $ne?: Scalar;
  $gt?: Scalar;
  $gte?: Scalar;
  $lt?: Scalar;
  $lte?: Scalar;
  /** Always matches a whole value, with `$options` set to ignore case. */
  $regex?: string;
  $options?: "i";
  /** A taxonomy term, or one below it. */
  $eq_below?: string;
}

export interface Condition {
  /** A field's `queryPath`. */
  path: string;
  operators: Operators;
}

/** One filter, checked and compiled. It holds if any of its conditions does; when negated, if none does. */
export interface Clause {
  anyOf: Condition[];
  negated?: boolean;
  /** Conditions that one row must meet together. The rest of such a clause is always true, so a store may ignore it. */
  inOneRow?: RowFilter;
}

/** Filters that one row of a repeated group must pass together. Without stored rows, the entry is the row. */
export interface RowFilter {
  group: string;
  where: Clause[];
}

/** Where `values` holds a repeated group's rows, if it has several: each row's own values, as JSON. */
export const rowsPath = (group: string): string => `${group}.$rows`;

/** The group whose rows are at a path, if any are. */
export const groupAt = (path: string): string | undefined => /^(.+)\.\$rows$/.exec(path)?.[1];

/** What an entry holds in its filter fields, by `queryPath`. A term comes with the terms above it. */
export type FilterValues = Record<string, Scalar[] | undefined>;

/** The paths that some filters test, each once. */
export const pathsOf = (where: Clause[]): string[] => [
  ...new Set(
    where.flatMap(({ anyOf, inOneRow }) =>
      inOneRow ? [rowsPath(inOneRow.group), ...pathsOf(inOneRow.where)] : anyOf.map(({ path }) => path),
    ),
  ),
];

/** Holds for the entries that have no value at a path: neither a text nor a number. */
export const lacksValue = (path: string): Clause => ({
  anyOf: ["", Number.MIN_SAFE_INTEGER].map(($gte) => ({ path, operators: { $gte } })),
  negated: true,
});

export type Comparison = "eq" | "gt" | "gte" | "lt" | "lte";

export interface Filter {
  /** A field's name, or `taxonomies` for a term of any taxonomy. */
  field: string;
  /** `ne` also holds for entries without a value. */
  op?: Comparison | "ne" | "in";
  /** With `in` or `ne`, a list. */
  value: Scalar | Scalar[];
}
