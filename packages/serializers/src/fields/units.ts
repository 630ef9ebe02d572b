import type { Field } from "@contentstack-webmcp/cda-queries";
import { firstText, oneLine } from "../values.ts";
import { humanize, labelOf, nameOf } from "./names.ts";

/** All of Unicode's letters would take milliseconds to compile in a pattern that ignores case. */
const LETTER = "[a-zà-ž]";
// Only known units count, since "in stock" and "(optional)" stand where a unit would.
const CURRENCY = String.raw`usd|eur|gbp|chf|[ac][au]d|nzd|jpy|cny|inr|brl|mxn|pln|[sn][eo]k|dkk|dollars|euros?|\p{Sc}`;
const MINOR_UNIT = "cent(?:ime|avo)?s?|céntimos|pence|pennies|paise|(?:minor|smallest) (?:currency )?units?";
const MEASURE = [
  "(?:kilo|[cz]enti|milli)?(?:gram(?:s|m|mes)|(?:m[eè]t|lit)(?:er[sn]|res))|[kmc]?m[²³2]?|[km]?g|m?l|lbs?|pounds|oz|ounces",
  "ft|feet|inches|miles|mph|(?:milli)?seconds|ms|min(?:ute)?s|hours|days|weeks|months|years",
  "percent|%|°[cf]|[kmgt]b|kwh?|mah|watts|kcal|carats",
].join("|");
const UNIT = [
  `(?:(?:thousands|millions)(?: of (?:${CURRENCY}))?`,
  `|(?:(?:${CURRENCY}) )?(?:${MINOR_UNIT})|${CURRENCY}|(?:sq ?|square |cubic )?(?:${MEASURE}))`,
  String.raw`(?:(?:/| per )${LETTER}+)?(?!${LETTER}|\d)`,
].join("");

/** "Weight (kg)", or at the end "Weight in kg" and "Weight kg", but not "Price per kg" or "Size M". */
const IN_LABEL = new RegExp(
  String.raw` ?[(\[](?:[ie]n )?(${UNIT})[)\]]|(?:,? [ie]n |(?<!\b(?:per|of|business|working)|\d),? (?![ml]$))(${UNIT})$`,
  "iu",
);
/** "In kg", "Net weight (kg)" or just "kg". In a help text of two words, such as "In Tagen", any unit counts. */
const IN_HELP = new RegExp(
  String.raw`\b[ie]n (${UNIT})|(?:^|\()(${UNIT})(?=[.,;)]|$)|^[ie]n (?!stock)(${LETTER}+)\.?$`,
  "iu",
);
/** A price in cents is off by a hundred if it is missed, so it counts anywhere, except in "not cents" or "per cent". */
const MENTIONS_MINOR_UNIT = new RegExp(
  String.raw`(?<!(?:\b(?:not?|never|without|with|and|including|per|pour)|\d) (?:in )?)\b(${MINOR_UNIT})(?!${LETTER})`,
  "iu",
);
const IS_CURRENCY = new RegExp(`^(?:${CURRENCY})$`, "iu");
const NAMES_CURRENCY = new RegExp(`(?<!${LETTER})(?:${CURRENCY})(?!${LETTER})`, "iu");
const NAMES_MONEY = new RegExp(`(?<!${LETTER})(?:${CURRENCY}|${MINOR_UNIT})(?!${LETTER})`, "iu");
const NAMES_SHARE = /%|per ?cent|pro[cz]ent|pour ?cent|por ?c[ie]+nt|basis points/i;
const MAX_HELP_LENGTH = 120;
const MAX_DECIMALS = 6;

// Both are slow to make, and serve thousands of entries.
const schemaUnits = new WeakMap<Field, string | undefined>();
const formats = new Map<string, Intl.NumberFormat>();

/**
 * The unit that `formatNumber` gives a field's numbers in: the site's `currency` and `unit`, or else the
 * unit in the field's label, help text or UID.
 *
 * @example
 * unitOf({ uid: "weight", data_type: "number", display_name: "Weight (kg)" }); // "kg"
 */
export function unitOf(field: Field): string | undefined {
  if (isConfigured(field))
    return [currenciesOf(field).join(" or "), field.options?.unit].filter(Boolean).join("/") || undefined;
  if (!schemaUnits.has(field)) schemaUnits.set(field, unitInSchema(field));
  return schemaUnits.get(field);
}

/**
 * A stored number as the visitor reads it. With no `currency`, `scale` or `unit` in the field's options,
 * the digits stay as they are stored, so a year is never grouped.
 *
 * @example
 * formatNumber(299900, { ...price, options: { currency: "USD", scale: 100 } }, "en-us"); // "$2,999.00"
 * formatNumber(299900, { ...price, field_metadata: { instruction: "In cents" } }, "en-us"); // "299900 cents"
 */
export function formatNumber(value: number, field: Field, locale: string): string {
  if (!isConfigured(field)) return withUnit(String(value), unitOf(field));
  const { scale = 1, unit } = field.options ?? {};
  const currency = currencyIn(field, locale);
  const format = (options: Intl.NumberFormatOptions): string =>
    oneLine(numberFormat(locale, options).format(value / scale));
  if (currency)
    return withTellingSign(format({ style: "currency", currency }), currency) + (unit ? `/${unit}` : "");
  if (unit && Intl.supportedValuesOf("unit").includes(unit)) return format({ style: "unit", unit });
  return withUnit(format({ useGrouping: Boolean(unit) }), unit);
}

/**
 * A field's label. That of a number leaves its unit to `formatNumber`, so that it is said once.
 *
 * @example
 * fieldLabel({ uid: "weight", data_type: "number", display_name: "Weight (kg)" }); // "Weight"
 */
export function fieldLabel(field: Field): string {
  const label = labelOf(field);
  return (field.data_type === "number" && label.replace(IN_LABEL, "").trim()) || label;
}

/** Whether a unit is a part of a currency's, such as cents or pence. */
export function isMinorUnit(unit: string): boolean {
  return MENTIONS_MINOR_UNIT.test(unit);
}

/** Editors say "In cents" once, so a price that names no unit takes the minor unit of the price beside it. */
export function withSiblingUnit(field: Field, siblings: Field[]): Field {
  if (!isCharge(field) || unitOf(field) || isConfigured(field)) return field;
  const wording = wordingOf(field);
  if (NAMES_MONEY.test(wording) || NAMES_SHARE.test(wording)) return field;
  const units = siblings.filter(isCharge).map((price) => minorUnitOf(price) ?? unitOf(price));
  const unit = units.find((each) => each && isMinorUnit(each));
  if (!unit) return field;
  return { ...field, field_metadata: { ...field.field_metadata, instruction: `In ${unit}` } };
}

/** Whether a field's UID fixes its currency, as `price_usd` does. */
export const hasFixedCurrency = (field: Field): boolean => NAMES_CURRENCY.test(humanize(field.uid));

/** The currencies that the site's config gives a field, in any locale. */
export function currenciesOf(field: Field): string[] {
  const { currency = {} } = field.options ?? {};
  return typeof currency === "string" ? [currency] : [...new Set(Object.values(currency))];
}

/** The currency that the site's config gives a field in a locale, or else in its language. */
export function currencyIn(field: Field, locale: string): string | undefined {
  const { currency } = field.options ?? {};
  if (typeof currency !== "object") return currency;
  const byLocale = new Map(
    Object.entries(currency).map(([code, each]) => [code.toLowerCase().replace("_", "-"), each]),
  );
  return byLocale.get(locale.toLowerCase()) ?? byLocale.get(locale.toLowerCase().replace(/-.*/, ""));
}

function isCharge(field: Field): boolean {
  return field.data_type === "number" && nameOf(field).is.charge === true;
}

/** A currency with no scale is not enough for a price in cents, which would read a hundred times too high. */
export function isConfigured(field: Field): boolean {
  const { currency, scale, unit } = field.options ?? {};
  if (currency) return scale !== undefined || minorUnitOf(field) === undefined;
  return Boolean(unit) || (scale ?? 1) !== 1;
}

function helpTextsOf({ field_metadata: metadata }: Field): string[] {
  return [metadata?.instruction, metadata?.description].map((text) => oneLine(firstText(text)));
}

function wordingOf(field: Field): string {
  return [labelOf(field), ...helpTextsOf(field), humanize(field.uid)].join("; ");
}

function minorUnitOf(field: Field): string | undefined {
  return MENTIONS_MINOR_UNIT.exec(wordingOf(field))?.[1]?.toLowerCase();
}

function unitInSchema(field: Field): string | undefined {
  const match = [
    IN_LABEL.exec(labelOf(field)),
    ...helpTextsOf(field).map((text) => (text.length <= MAX_HELP_LENGTH ? IN_HELP.exec(text) : null)),
    IN_LABEL.exec(humanize(field.uid)),
  ].find(Boolean);
  const written = match?.slice(1).find(Boolean);
  // A label in title case would turn millimetres into megametres.
  const unit = written?.replace(/^[A-Z][a-z]{1,2}$/, (word) => word.toLowerCase());
  const minorUnit = minorUnitOf(field);
  const currency = currenciesOf(field).join(" or ") || IS_CURRENCY.exec(unit ?? "")?.[0];
  if (currency && minorUnit) return `${currency} ${minorUnit}`;
  const found = unit ?? minorUnit;
  // A label such as "Number of days" keeps its unit, so the number needs none.
  const labelWords = fieldLabel(field)
    .toLowerCase()
    .split(/[\s,()]+/);
  return found && labelWords.includes(found.toLowerCase()) ? undefined : found;
}

function withUnit(number: string, unit: string | undefined): string {
  if (!unit) return number;
  return unit === "%" ? `${number}%` : `${number} ${unit}`;
}

function numberFormat(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = JSON.stringify([locale, options]);
  const format =
    formats.get(key) ??
    new Intl.NumberFormat([...validLocales(locale), "en"], {
      maximumFractionDigits: MAX_DECIMALS,
      ...options,
    });
  formats.set(key, format);
  return format;
}

/** Many countries write their own money with a bare `$`, `£` or `¥`, which an agent takes for the best known. */
function withTellingSign(amount: string, currency: string): string {
  const parts = numberFormat("en", { style: "currency", currency }).formatToParts(0);
  const sign = parts.find(({ type }) => type === "currency")?.value ?? currency;
  return amount.replace(/(?<!\p{L}\s?)[$£¥](?!\s?\p{L})/u, () => sign);
}

/** A stack may have locale codes of its own making, which Intl refuses. */
function validLocales(locale: string): string[] {
  try {
    return Intl.getCanonicalLocales(locale);
  } catch {
    return [];
  }
}
