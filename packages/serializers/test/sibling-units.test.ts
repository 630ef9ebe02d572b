import { expect, test } from "vitest";
import { body, field } from "./schema.ts";

const number = (uid, instruction = "") => field(uid, "number", { field_metadata: { instruction } });

test.each([
  ["sale_price", "", "Sale price: 900 cents"],
  ["compare_at_price", "Leave empty if not on sale", "Compare at price: 900 cents"],
  ["shipping_fee", "", "Shipping fee: 900 cents"],
  ["sale_price", "In dollars", "Sale price: 900 dollars"],
  ["sale_price", "Whole amounts, not cents", "Sale price: 900"],
  ["agency_fee", "% of the rent", "Agency fee: 900"],
  ["agency_fee", "A percentage of the sale", "Agency fee: 900"],
  ["eur_price", "", "Eur price: 900"],
  ["price_rank", "", "Price rank: 900"],
  ["stock", "", "Stock: 900"],
])("beside a price in cents, %s with the help text %j reads %j", (uid, help, expected) => {
  const schema = [number("price", "In cents"), number(uid, help)];
  expect(body(schema, { [uid]: 900 })).toBe(expected);
});
