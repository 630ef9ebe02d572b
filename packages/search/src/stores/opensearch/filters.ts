import type {
  Clause,
  Condition,
  ListQuery,
  Scalar,
  Selection,
} from "@contentstack-webmcp/cda-queries/internal";
import { lacksValue, type RowFilter } from "@contentstack-webmcp/cda-queries/internal";
import { foldText, toFacet, toOrdered } from "./records.ts";

// The compiled filters in OpenSearch's query language.

export const allOf = (filter: object[]): object => ({ bool: { filter } });
export const anyOf = (should: object[]): object =>
  should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : { match_none: {} };
const not = (query: object): object => ({ bool: { must_not: query } });

const atPath = (path: string): object => ({ term: { "values.path": path } });
const hasValue = (path: string, query: object): object => ({
  nested: { path: "values", query: allOf([atPath(path), query]) },
});
/** How conditions are put to a page's values, or to those of one row. */
interface Level {
  oneOf(path: string, values: Scalar[]): object;
  folded(path: string, text: string): object;
  range(path: string, operator: string, bound: Scalar): object;
}

const PAGE: Level = {
  oneOf: (path, values) => ({ terms: { facets: values.map((value) => toFacet(path, value)) } }),
  folded: (path, text) => hasValue(path, { term: { "values.folded": text } }),
  range(path, operator, bound) {
    const field = typeof bound === "number" ? "values.number" : "values.text";
    return hasValue(path, { range: { [field]: { [operator]: bound } } });
  },
};

const ROW: Level = {
  oneOf: (path, values) => ({ terms: { "rows.facets": values.map((value) => toFacet(path, value)) } }),
  folded: (path, text) => ({ term: { "rows.folded": toFacet(path, text) } }),
  range(path, operator, bound) {
    // "!" follows the space that ends a path.
    const end = operator.startsWith("g") ? { lt: `${path}!` } : { gte: `${path} ` };
    return { range: { "rows.ordered": { [operator]: toOrdered(path, bound), ...end } } };
  },
};

/** The text that a filter's pattern stands for. */
const textOf = (pattern: string): string => pattern.replace(/^\^ \*| \*\$$/g, "").replace(/\\(.)/g, "$1");

function toQuery({ path, operators }: Condition, level: Level): object {
  const { $in, $ne, $regex, $options: _, $eq_below, ...bounds } = operators;
  const ranges = Object.entries(bounds).map(([operator, bound]) =>
    level.range(path, operator.slice(1), bound),
  );
  const others = [
    $in && level.oneOf(path, $in),
    $ne !== undefined && not(level.oneOf(path, [$ne])),
    $regex && level.folded(path, foldText(textOf($regex))),
    $eq_below && level.oneOf(path, [$eq_below]),
  ];
  return allOf([...ranges, ...others.filter((query) => typeof query === "object")]);
}

function rowQuery({ group, where }: RowFilter): object {
  const hasRow = (filter: object[]): object => ({
    nested: {
      path: "rows",
      ignore_unmapped: true,
      query: allOf([{ term: { "rows.group": group } }, ...filter]),
    },
  });
  const at = (level: Level): object[] => where.map((clause) => clauseQuery(clause, level));
  return anyOf([hasRow(at(ROW)), allOf([not(hasRow([])), ...at(PAGE)])]);
}

function clauseQuery(clause: Clause, level: Level): object {
  if (clause.inOneRow) return rowQuery(clause.inOneRow);
  const query = anyOf(clause.anyOf.map((condition) => toQuery(condition, level)));
  return clause.negated ? not(query) : query;
}

export const selectionQuery = ({ contentType, where }: Selection): object =>
  allOf([{ term: { contentType } }, ...where.map((clause) => clauseQuery(clause, PAGE))]);

/** A field holds numbers or text, so one of the first two keys is always missing. */
export function toSort({ path, descending }: ListQuery["sort"]): object[] {
  const order = {
    order: descending ? "desc" : "asc",
    missing: "_last",
    nested: { path: "values", filter: atPath(path) },
  };
  return [{ "values.number": order }, { "values.text": order }, { uid: "asc" }];
}

/** Scores pages by the place of their value among these, the first highest. Those without a value score 0. */
export function inOrderOf(path: string, values: Scalar[], withEmpty: boolean): object {
  const scored = values.map((value, at) => ({
    constant_score: { filter: PAGE.oneOf(path, [value]), boost: values.length - at },
  }));
  return anyOf(withEmpty ? [...scored, allOf([clauseQuery(lacksValue(path), PAGE)])] : scored);
}
