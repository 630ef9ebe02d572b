import type { FieldOptions } from "@contentstack-webmcp/cda-queries";
import { toAsciiDigits } from "@contentstack-webmcp/cda-queries/internal";

/** A number as a page shows it. */
export interface ShownNumber extends Pick<FieldOptions, "currency" | "unit"> {
  text: string;
  /** The currency's sign as written. */
  sign?: string;
  /** Its possible values: "1,180" may be 1180 or 1.18, since a page's language is often declared wrongly. */
  readings: { value: number; decimals: number }[];
}

/** Stored units to one of the visitor's, the likeliest first. */
const SCALES = [1, 100, 1000, 10, 10_000, 1_000_000, 0.01, 0.001];
const TIME_SCALES = [60, 3600];
const UNIT =
  /^ ?(%|°[CF]|[kmc]?m[²³]?|[km]?g|m?[lL]|lbs?|oz|ft|mi|[kKMGT]B|k?Wh?|mAh|kcal|ct|min(?:ute)?s?|h|hours?|(?:kilo)?(?:gram|met(?:er|re)|lit(?:er|re))s?|кг|км|г)(?![\p{L}\p{N}])/u;
const TIME_UNIT = /^(min|h)/;
/** A space may group digits or part two numbers, so a number may start after any space. */
const NUMBERS = [/(?<!\d)(?=(\d{1,3}(?: \d{3}){1,4}(?:[.,]\d+)?)(?!\d))/g, /(\d+(?:[.,'’]\d+)*)/g];
const SIGN_LENGTH = 5;

const signsByLocale = new Map<string, Map<string, string>>();

/** Currency codes by their signs. "$" and "kr" mean what they mean in the locale. */
function currencySigns(locale: string): Map<string, string> {
  const known = signsByLocale.get(locale);
  if (known) return known;
  const signs = new Map<string, string>([
    ["円", "JPY"],
    ["元", "CNY"],
  ]);
  const displays = [
    [locale, "symbol"],
    ["en", "symbol"],
    ["en", "code"],
    ["en", "narrowSymbol"],
  ] as const;
  for (const [code, currencyDisplay] of displays) {
    for (const currency of Intl.supportedValuesOf("currency")) {
      const parts = new Intl.NumberFormat(code, {
        style: "currency",
        currency,
        currencyDisplay,
      }).formatToParts(1);
      const sign = normalize(parts.find(({ type }) => type === "currency")?.value ?? currency);
      // Abroad, a lone letter such as the "L" of the lempira is more likely a unit.
      const isLetter = currencyDisplay === "narrowSymbol" && /^[a-z]$/i.test(sign);
      if (!signs.has(sign) && !isLetter) signs.set(sign, currency);
    }
  }
  signsByLocale.set(locale, signs);
  return signs;
}

function normalize(text: string): string {
  return toAsciiDigits(text)
    .replace(/\p{Cf}/gu, "")
    .replaceAll("٫", ".")
    .replaceAll("٬", ",")
    .replaceAll("￥", "¥")
    .replace(/\s+/g, " ")
    .replace(/(?<=\d) (?=[.,] ?\d)|(?<=\d [.,]) (?=\d)/g, "");
}

function toReadings(written: string): ShownNumber["readings"] {
  return [".", ","].flatMap((point) => {
    const [whole = "", fraction = "", ...more] = written.split(point);
    const isWellGrouped = /^(\d+|[1-9]\d{0,2}(\D\d{2,3})*\D\d{3})$/.test(whole);
    if (more.length > 0 || !isWellGrouped || /\D/.test(fraction)) return [];
    return [{ value: Number(`${whole.replace(/\D/g, "")}.${fraction}`), decimals: fraction.length }];
  });
}

/** The longest currency sign that touches a number, and the number with it. */
function findCurrency(before: string, written: string, after: string, locale: string): Partial<ShownNumber> {
  const signs = currencySigns(locale);
  for (let length = SIGN_LENGTH; length > 0; length--) {
    const leading = before.trimEnd().slice(-length);
    const trailing = after.trimStart().slice(0, length);
    if (signs.has(leading) && !/[a-z]$/i.test(before.trimEnd().slice(0, -length))) {
      return { sign: leading, currency: signs.get(leading), text: leading + written };
    }
    if (signs.has(trailing) && !/^([a-z]| ?\d)/i.test(after.trimStart().slice(length))) {
      return { sign: trailing, currency: signs.get(trailing), text: `${written} ${trailing}` };
    }
  }
  return {};
}

/** The numbers in a text, in any locale's format, each with the currency or unit beside it. */
export function findNumbers(source: string, locale: string): ShownNumber[] {
  const text = normalize(source);
  const matches = NUMBERS.flatMap((pattern) => [...text.matchAll(pattern)]);
  return matches.map(({ 1: written = "", index }) => {
    const end = index + written.length;
    const after = text.slice(end, end + 14);
    const readings = toReadings(written);
    const unit = UNIT.exec(after);
    if (unit) return { text: written + unit[0], readings, unit: unit[1] };
    const before = text.slice(Math.max(0, index - SIGN_LENGTH - 2), index);
    return { text: written, readings, ...findCurrency(before, written, after, locale) };
  });
}

/** Whether a shown number is this one, perhaps rounded a little. */
export function isShownAs(number: number, { readings }: ShownNumber): boolean {
  const size = Math.abs(number);
  return readings.some(({ value, decimals }) => {
    const rounding = Math.min(0.5001 / 10 ** decimals, size * 0.03);
    return Math.abs(value - size) <= rounding;
  });
}

/** Finds a stored number among those of a page, at any usual scale. Only a currency or unit rules out chance. */
export function findScaled(
  stored: number,
  numbers: ShownNumber[],
): { shown: ShownNumber; scale: number } | undefined {
  const marked = numbers.filter(({ currency, unit }) => currency ?? unit);
  for (const scale of [...SCALES, ...TIME_SCALES]) {
    const fitting = TIME_SCALES.includes(scale)
      ? marked.filter(({ unit }) => TIME_UNIT.test(unit ?? ""))
      : marked;
    const shown = fitting.find((each) => isShownAs(stored / scale, each));
    if (shown) return { shown, scale };
  }
  // Three digits that agree exactly are no chance either.
  if (String(stored).replace(/^[-0.]+|\.|0+$/g, "").length < 3) return undefined;
  for (const scale of SCALES) {
    const shown = numbers.find(({ readings }) =>
      readings.some(({ value }) => value === Math.abs(stored) / scale),
    );
    if (shown) return { shown, scale };
  }
  return undefined;
}
