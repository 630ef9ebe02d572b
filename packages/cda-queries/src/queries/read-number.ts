import { toAsciiDigits, toIntlLocales } from "../text.ts";
import type { FilterField } from "./filter-fields.ts";
import { refuse } from "./value-conditions.ts";

/** A sign, what stands before the digits, a sign again, the digits with their separators, and what follows. */
const WRITTEN = /^([-−]?)(\D*?)([-−]?)(\d(?:[\d.,'’ ]*\d)?)(\D*)$/;
/** Groups of three, or India's groups of two before the last. */
const GROUPED = /^\d+$|^[1-9]\d{0,2}(?:\D\d{2,3})*\D\d{3}$/;
const EXPECTED = "a plain number such as 1200 or 9.5";

function partOf(type: string, locale: string, options: Intl.NumberFormatOptions, number = 2): string {
  const parts = new Intl.NumberFormat(toIntlLocales(locale), options).formatToParts(number);
  return parts.find((part) => part.type === type)?.value ?? "";
}

/** Splits `49,50 €` into its digits and its mark. */
function split(typed: string): { digits: string; mark: string; isNegative: boolean } | undefined {
  const text = toAsciiDigits(typed)
    .replace(/\p{Cf}/gu, "")
    .replace(/\s/g, " ")
    .replace("٫", ".")
    .replaceAll("٬", " ");
  const [, minus, before = "", laterMinus, digits, after = ""] = WRITTEN.exec(text) ?? [];
  return digits
    ? { digits, mark: (before + after).trim(), isNegative: Boolean(minus || laterMinus) }
    : undefined;
}

/** The currency or unit that was typed with a number, without a rate's "/night". */
export const markOf = (typed: string): string => split(typed)?.mark.replace(/\/.*/, "").trim() ?? "";

/** Whether a mark is a currency's code, or its sign or name in this locale or in English. */
export function namesCurrency(mark: string, currency: string, locale: string): boolean {
  // The kyat's narrow sign is K, but "2K" means thousands.
  const narrow = /^[a-z]$/i.test(mark) ? [] : (["narrowSymbol"] as const);
  const displays = ["code", "symbol", "name", ...narrow] as const;
  const isWrittenIn = (code: string): boolean =>
    displays.some((currencyDisplay) => {
      const written = partOf("currency", code, { style: "currency", currency, currencyDisplay });
      return written.toLowerCase() === mark.toLowerCase();
    });
  return [locale, "en"].some(isWrittenIn);
}

function isUnitOf(field: FilterField, mark: string, locale: string): boolean {
  const unit = field.unit ?? field.number?.options?.unit ?? "";
  const isKnown = Intl.supportedValuesOf("unit").includes(unit);
  const written = isKnown ? [locale, "en"].map((code) => partOf("unit", code, { style: "unit", unit })) : [];
  return [unit, ...written].some((each) => each.toLowerCase() === mark.toLowerCase());
}

/** Which of `.` and `,` ends the whole part, if either does. Throws where it could mean a thousand times more. */
function decimalMarkOf(
  field: FilterField,
  typed: string,
  digits: string,
  locale: string,
  isMoney: boolean,
): string | undefined {
  const [, whole = "", last, tail = ""] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if (!last || whole.includes(last)) return undefined;
  if (tail.length !== 3 || !/^[1-9]\d{0,2}$/.test(whole)) return last;
  const isLocalDecimal = last === partOf("decimal", locale, {}, 1.5);
  // A point may be the locale's thousands mark or JSON's decimal one, and money seldom has three decimals.
  if (isLocalDecimal ? isMoney : last === "." && !markOf(typed)) {
    refuse(field, typed, `a number that reads one way, such as ${whole}${tail} or ${whole}.${tail}0`);
  }
  return isLocalDecimal ? last : undefined;
}

/** Whether a written number has a word, or a mark that may be for thousands or for decimals. */
export const dependsOnLocale = (typed: string): boolean => /\p{L}|[.,٫]\p{Nd}{3}/u.test(typed);

/** A number as a page writes it. Another unit than the field's is refused, since nothing is converted. */
export function readNumber(field: FilterField, typed: string, locale: string): number {
  const { digits, mark, isNegative } = split(typed) ?? refuse(field, typed, EXPECTED);
  const [amountMark = "", per] = mark.split("/").map((part) => part.trim());
  const hasOtherRate = per !== undefined && !field.unit?.endsWith(`/${per}`);
  const isUnit = !mark || isUnitOf(field, mark, locale);
  const isCurrency = (): boolean =>
    /^[A-Z]{0,3}\p{Sc}$/u.test(amountMark) ||
    (Boolean(field.isPrice) &&
      Intl.supportedValuesOf("currency").some((code) => namesCurrency(amountMark, code, locale)));
  if (!isUnit && (hasOtherRate || !isCurrency())) {
    refuse(field, typed, field.unit ? `${EXPECTED}, in ${field.unit}` : EXPECTED);
  }
  const decimalMark = decimalMarkOf(field, typed, digits, locale, Boolean(field.isPrice) || !isUnit);
  const [whole = "", fraction = "0"] = decimalMark ? digits.split(decimalMark) : [digits];
  if (!GROUPED.test(whole)) refuse(field, typed, EXPECTED);
  return Number(`${isNegative ? "-" : ""}${whole.replace(/\D/g, "")}.${fraction}`);
}
