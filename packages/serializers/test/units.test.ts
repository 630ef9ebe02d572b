import { fieldLabel, formatNumber, unitOf } from "@contentstack-webmcp/serializers/numbers";
import { expect, test } from "vitest";
import { body, field } from "./schema.ts";

const number = (uid: string, display_name?: string, instruction?: string, options?: object) =>
  field(uid, "number", { display_name, field_metadata: { instruction }, options });

test.each([
  [number("price", "Price", "In cents"), "Price: 2999 cents"],
  [field("price", "number", { field_metadata: { description: "cents" } }), "Price: 2999 cents"],
  [number("price", "Price", "Stored in USD cents, e.g. 1999 for $19.99"), "Price: 2999 USD cents"],
  [number("price", "Price (EUR)", "Enter whole cents"), "Price: 2999 EUR cents"],
  [number("price", "Price (cents)", "In cents"), "Price: 2999 cents"],
  [number("price", "Price in cents"), "Price: 2999 cents"],
  [number("price_cents", "Price"), "Price: 2999 cents"],
  [number("priceInCents"), "Price: 2999 cents"],
  [number("price", "Price (cents, with tax)", "In cents"), "Price (cents, with tax): 2999"],
  [number("price", "Price", "In the smallest currency unit"), "Price: 2999 smallest currency unit"],
  [number("price", "Price", `${"Ask the buyers first. ".repeat(9)}It is in cents.`), "Price: 2999 cents"],
  [number("prix", "Prix", "En centimes"), "Prix: 2999 centimes"],
  [number("price", "Price", "In dollars, not cents"), "Price: 2999 dollars"],
  [number("price", "Price", "In USD per month"), "Price: 2999 USD per month"],
  [number("weight", "Weight (kg)"), "Weight: 2999 kg"],
  [number("weight", "Weight (kg) when packed"), "Weight when packed: 2999 kg"],
  [number("band", "Band Width Mm"), "Band Width: 2999 mm"],
  [number("gewicht", "Gewicht", "Angabe in Gramm"), "Gewicht: 2999 Gramm"],
  [number("lieferzeit", "Lieferzeit", "In Tagen"), "Lieferzeit: 2999 Tagen"],
  [number("units", "Units", "In stock"), "Units: 2999"],
  [number("weight_grams"), "Weight: 2999 grams"],
  [number("area", "Area", "Living area in m²"), "Area: 2999 m²"],
  [number("speed", "Speed [km/h]"), "Speed: 2999 km/h"],
  [number("discount", "Discount (%)"), "Discount: 2999%"],
  [number("year", "Release year"), "Release year: 2999"],
  [number("stock", "Units in stock", "Shown in the header"), "Units in stock: 2999"],
  [number("price", "Price (excl. VAT)"), "Price (excl. VAT): 2999"],
  [number("rate", "Price per kg"), "Price per kg: 2999"],
  [number("days", "Number of days", "In days"), "Number of days: 2999"],
  [number("stock", "Size M"), "Size M: 2999"],
  [number("price", "Price (cents)", "In cents", { currency: "USD", scale: 100 }), "Price: $29.99"],
  [number("price", "Price in cents", "", { scale: 100 }), "Price: 29.99"],
  [number("price", "Price", "In cents", { inResults: true }), "Price: 2999 cents"],
  [number("fee", "Fee", "", { currency: "EUR", unit: "month" }), "Fee: €2,999.00/month"],
  [number("fee", "Fee", "", { currency: "USD", scale: 1_000_000 }), "Fee: $0.002999"],
  [number("price", "Price", "In cents", { currency: "USD" }), "Price: 2999 USD cents"],
  [number("fee", "Fee", "", { currency: "JPY" }), "Fee: ¥2,999"],
  [number("weight", "Weight (g)", "", { unit: "kg", scale: 1000 }), "Weight: 2.999 kg"],
  [number("length", "Length", "", { unit: "kilometer" }), "Length: 2,999 km"],
])("%j reads as %s", (known, line) => {
  expect(`${fieldLabel(known)}: ${formatNumber(2999, known, "en-us")}`).toBe(line);
  expect(body([known], { [known.uid]: 2999 })).toBe(line);
});

test("the unit is the one that the numbers are shown in", () => {
  expect(unitOf(number("price", "Price", "In cents"))).toBe("cents");
  expect(unitOf(number("price", "Price", "In cents", { currency: "EUR", scale: 100 }))).toBe("EUR");
  expect(unitOf(number("price", "Price", "In cents", { scale: 100 }))).toBeUndefined();
  expect(unitOf(number("year"))).toBeUndefined();
});

test.each([
  ["de-de", "Price: 2.999,00 €"],
  ["fr-fr", "Price: 2 999,00 €"],
  ["our_own-code", "Price: €2,999.00"],
])("a page in %s writes its numbers its own way", (locale, line) => {
  const price = number("price", "Price", "", { currency: "EUR", scale: 100 });
  expect(body([price], { locale, price: 299900 })).toBe(line);
});

test("digits in a text field get its unit, and stay text without one", () => {
  const schema = [field("price", "text", { field_metadata: { instruction: "In cents" } }), field("zip")];
  expect(body(schema, { price: "299900", zip: "01234" })).toBe("Price: 299900 cents\n\nZip: 01234");
});

test.each([
  ["en-nz", "NZD", "NZ$5.00"],
  ["en-us", "USD", "$5.00"],
  ["en-gb", "GBP", "£5.00"],
  ["zh-cn", "CNY", "CN¥5.00"],
  ["fr-ca", "CAD", "5,00 CA$"],
  ["fr-fr", "USD", "5,00 $US"],
  ["pt-br", "BRL", "R$ 5,00"],
])("in %s, the sign of %s is not that of another currency", (locale, currency, text) => {
  const price = { uid: "price", data_type: "number", options: { currency } };
  expect(formatNumber(5, price, locale).replace(/\s/g, " ")).toBe(text);
});
