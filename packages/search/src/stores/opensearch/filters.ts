import type {
  Clause,
  Condition,
  ListQuery,
  Scalar,
  Selection,
} from "@contentstack-webmcp/cda-queries/internal";
import { foldText, toFacet } from "./records.ts";

// The compiled filters in OpenSearch's query language.

export const allOf = (filter: object[]): object => ({ bool: { filter } });
export const anyOf = (should: object[]): object =>
  should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : { match_none: {} };
const not = (query: object): object => ({ bool: { must_not: query } });

const atPath = (path: string): object => ({ term: { "values.path": path } });
const hasValue = (path: string, query: object): object => ({
  nested: { path: "values", query: allOf([atPath(path), query]) },
});
const hasOneOf = (path: string, values: Scalar[]): object => ({
  terms: { facets: values.map((value) => toFacet(path, value)) },
});

/** The text that a filter's pattern stands for. */
const textOf = (pattern: string): string => pattern.replace(/^\^ \*| \*\$$/g, "").replace(/\\(.)/g, "$1");

function toQuery({ path, operators }: Condition): object {
  const { $in, $ne, $regex, $options: _, $eq_below, ...bounds } = operators;
  const ranges = Object.entries(bounds).map(([operator, bound]) => {
    const field = typeof bound === "number" ? "values.number" : "values.text";
    return hasValue(path, { range: { [field]: { [operator.slice(1)]: bound } } });
  });
  const others = [
    $in && hasOneOf(path, $in),
    $ne !== undefined && not(hasOneOf(path, [$ne])),
    $regex && hasValue(path, { term: { "values.folded": foldText(textOf($regex)) } }),
    $eq_below && hasOneOf(path, [$eq_below]),
  ];
  return allOf([...ranges, ...others.filter((query) => typeof query === "object")]);
}

function clauseQuery(clause: Clause): object {
  const query = anyOf(clause.anyOf.map(toQuery));
  return clause.negated ? not(query) : query;
}

export const selectionQuery = ({ contentType, where }: Selection): object =>
  allOf([{ term: { contentType } }, ...where.map(clauseQuery)]);

/** A field holds numbers or text, so one of the first two keys is always missing. */
export function toSort({ path, descending }: ListQuery["sort"]): object[] {
  const order = {
    order: descending ? "desc" : "asc",
    missing: "_last",
    nested: { path: "values", filter: atPath(path) },
  };
  return [{ "values.number": order }, { "values.text": order }, { uid: "asc" }];
}
