import { parseInput } from "@contentstack-webmcp/tools";
import * as v from "valibot";
import { expect, test } from "vitest";
import { filters } from "../src/parameters.ts";

test.each([
  ["a choice in another script", v.picklist(["東京", "大阪"]), "大阪", "大阪"],
  ["choices that differ in signs", v.picklist(["C", "C++", "C#"]), "c#", "C#"],
  ["choices that differ in case", v.picklist(["m", "M"]), "M", "M"],
  ["a number among choices", v.picklist([1, -1]), "-1", -1],
  ["null where it is a value", v.nullable(v.array(v.string())), null, null],
  ["null for a value left out", v.optional(v.number(), 3), null, 3],
  ["an empty text where it is a value", v.optional(v.string()), "", ""],
  ["a number for a text", v.string(), 75001, "75001"],
  ["a text that looks like a number", v.string(), "007", "007"],
  ["a boolean as text", v.boolean(), "False", false],
  ["one item for a list", v.array(v.number()), "4", [4]],
  ["one text for a list, though it looks like a number", v.array(v.string()), "1.10", ["1.10"]],
  ["a list as JSON where a text would do too", v.union([v.string(), v.array(v.string())]), '["a"]', ["a"]],
  ["a text in brackets that is no such list", v.union([v.string(), v.array(v.string())]), "[1]", "[1]"],
  ["a record", v.record(v.string(), v.number()), { any_key: 1 }, { any_key: 1 }],
])("a site's own schema reads %s", (_, schema, typed, expected) => {
  expect(parseInput(v.object({ value: schema }), { value: typed })).toEqual({ value: expected });
});

test("a choice that could be either of two is refused", () => {
  expect(() => parseInput(v.object({ size: v.picklist(["xl", "XL"]) }), { size: "Xl" })).toThrow(/Fix size/);
});

const readFilters = (typed) => parseInput(v.object({ filters }), { filters: typed }).filters;
const price = (more) => [{ field: "price", value: 1, ...more }];
const EXAMPLE = 'Pass a list such as [{"field":"price","op":"lt","value":100}].';

test.each(
  Object.entries({
    "<": "lt",
    "<=": "lte",
    ">": "gt",
    ">=": "gte",
    "=": "eq",
    "==": "eq",
    "!=": "ne",
    $NE: "ne",
  }),
)("the operator %s means %s", (typed, op) =>
  expect(readFilters(JSON.stringify(price({ op: typed })))).toEqual(price({ op })),
);

test("a filter's value may be a list", () => {
  expect(readFilters(price({ op: "ne", value: [1, " a ", true] }))).toEqual(
    price({ op: "ne", value: [1, "a", true] }),
  );
});

test.each([
  ['[{"field":"price"', `filters is not valid JSON. ${EXAMPLE}`],
  ["{field: 'price', value: 1}", `filters is not valid JSON. ${EXAMPLE}`],
  ["price < 100", `filters is not valid JSON. ${EXAMPLE}`],
  [["price < 100"], `filters.0 is not valid JSON. ${EXAMPLE}`],
  [5, `Fix filters.0: it must be an object. ${EXAMPLE}`],
  [[["price", "<", 100]], `Fix filters.0: it must be an object. ${EXAMPLE}`],
  [[null], `Fix filters.0: it must be an object. ${EXAMPLE}`],
  [{ price: 100 }, `Unknown parameter "price". ${EXAMPLE}`],
  [[{ field: "price" }], "filters.0.value is required."],
  [price({ field: {} }), "Fix filters.0.field: it must be text."],
  [
    price({ op: "~" }),
    'Fix filters.0.op: it must be one of ("eq" | "ne" | "in" | "gt" | "gte" | "lt" | "lte").',
  ],
  [
    price({ value: { $lt: 1 } }),
    "Fix filters.0.value: it must be text, a number, true, false or a list of those.",
  ],
  [
    price({ value: [[1]] }),
    "Fix filters.0.value: it must be text, a number, true, false or a list of those.",
  ],
  [price({ value: [] }), "Fix filters.0.value: a list takes 1 to 20 values."],
  [price({ value: Array(21).fill(1) }), "Fix filters.0.value: a list takes 1 to 20 values."],
  [Array(9).fill(price()[0]), "Fix filters: it has more than 8 items."],
])("the filters %j are refused in plain words", (typed, message) => {
  expect(() => readFilters(typed)).toThrow(expect.objectContaining({ code: "invalid_input", message }));
});

test("a site's own object gets its keys as help", () => {
  const schema = v.object({ size: v.object({ width: v.number(), height: v.number() }) });
  expect(() => parseInput(schema, { size: "3x4" })).toThrow(
    "size is not valid JSON. Pass an object with: width, height.",
  );
});
