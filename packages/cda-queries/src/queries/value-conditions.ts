import { WebMcpError } from "../error.ts";
import { escapeRegex, findByWords, findNamed, listNames, quote } from "../text.ts";
import type { FilterField } from "./filter-fields.ts";
import type { Comparison, Operators } from "./where.ts";

const DATE =
  /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(\.\d+)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?)?)?$/i;
/** Dates are compared as text. These two lie around all of them, and leave out an empty one. */
const EARLIEST = "0000-01-01";
const LATEST = "9999-12-31T23:59:59.999Z";

export const wholeText = (text: string): string => `^ *${escapeRegex(text)} *$`;

function refuse(field: FilterField, value: string, expected: string): never {
  throw new WebMcpError("invalid_input", `${field.name} takes ${expected}, not ${quote(value)}.`);
}

/** Midnight is written as its day, which sorts before both a date-only value and the day's first time. */
function toBound(date: Date): string {
  if (date.getUTCFullYear() > 9999) return LATEST;
  return date.toISOString().replace("T00:00:00.000Z", "");
}

/** A date stands for the whole span of its last part, so "up to 2024-05" includes the 31st. */
function toSpan(field: FilterField, value: string): [start: string, next: string] {
  const [, year, month, day, minute, second, fraction, zone = "Z"] = DATE.exec(value) ?? [];
  const first = `${year}-${month ?? "01"}-${day ?? "01"}`;
  const offset = /^[+-]/.test(zone) ? zone.replace(/(?<=^.\d\d):?/, ":") : "Z";
  const start = new Date(`${first}T${minute ?? "00:00"}${second ?? ":00"}${fraction ?? ""}${offset}`);
  if (Number.isNaN(start.getTime()) || !new Date(first).toISOString().startsWith(first)) {
    refuse(field, value, "a date such as 2025, 2025-06 or 2025-06-30");
  }
  const next = new Date(start);
  if (minute) next.setTime(start.getTime() + (fraction ? 1 : second ? 1000 : 60_000));
  else if (day) next.setUTCDate(start.getUTCDate() + 1);
  else next.setUTCMonth(start.getUTCMonth() + (month ? 1 : 12));
  return [toBound(start), toBound(next)];
}

function dateOperators(field: FilterField, op: Comparison, value: string): Operators {
  const [start, next] = toSpan(field, value);
  if (op === "eq") return { $gte: start, $lt: next };
  if (op === "gt" || op === "gte") return { $gte: op === "gt" ? next : start };
  return { $gte: EARLIEST, $lt: op === "lt" ? start : next };
}

function numberOperators(field: FilterField, op: Comparison, value: string): Operators {
  // A currency's sign is no part of the number, but a comma could be a decimal or a thousands mark.
  const digits = value.replace(/^\p{Sc} ?| ?\p{Sc}$/u, "");
  if (!/^-?\d+(\.\d+)?$/.test(digits)) refuse(field, value, "a plain number such as 1200 or 9.5");
  const scale = field.number?.options?.scale;
  // Rounded, since 19.99 × 100 is not 1999 in binary.
  const stored = scale ? Number((Number(digits) * scale).toPrecision(15)) : Number(digits);
  return op === "eq" ? { $in: [stored] } : { [`$${op}`]: stored };
}

/** The operators for a field that holds its value itself. */
export function valueOperators(field: FilterField, op: Comparison, value: string): Operators {
  if (field.kind === "date") return dateOperators(field, op, value);
  if (field.kind === "number") return numberOperators(field, op, value);
  if (field.kind === "boolean") {
    if (!/^(true|yes|false|no)$/i.test(value)) refuse(field, value, "true or false");
    return /^(true|yes)$/i.test(value) ? { $in: [true] } : { $ne: true };
  }
  if (!field.choices) return { $regex: wholeText(value), $options: "i" };
  const choice =
    field.choices.find((each) => String(each.value) === value) ??
    findNamed(field.choices, (each) => [each.value, each.key], value)[0];
  const choices = choice ? [choice] : findByWords(field.choices, (each) => each.key || each.value, value);
  if (choices.length > 0) return { $in: choices.map((each) => each.value) };
  return refuse(field, value, `one of: ${listNames(field.choices.map((each) => String(each.value)))}`);
}
