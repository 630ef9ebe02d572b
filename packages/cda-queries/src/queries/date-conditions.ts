import type { FilterField } from "./filter-fields.ts";
import { refuse } from "./value-conditions.ts";
import type { Comparison, Operators } from "./where.ts";

const DATE =
  /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(\.\d+)? ?(?:UTC(?=[+-]))?(Z|UTC|[+-]\d\d:?\d\d)?)?)?)?$/i;
/** Dates are compared as text. These two lie around all of them, and leave out an empty one. */
const EARLIEST = "0000-01-01";
const LATEST = "9999-12-31T23:59:59.999Z";

/** Midnight is written as its day, which sorts before both a date-only value and the day's first time. */
function toBound(date: Date): string {
  if (date.getUTCFullYear() > 9999) return LATEST;
  return date.toISOString().replace("T00:00:00.000Z", "");
}

const DAY_MS = 86_400_000;

/** How far a zone's clocks are ahead of UTC at a moment, in milliseconds. */
function offsetAt(time: number, timeZone: string): number {
  const name = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(time);
  const [, sign = "+", hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(name) ?? [];
  return Number(`${sign}60000`) * (Number(hours) * 60 + Number(minutes));
}

/** The first moment at which a zone's clocks show what UTC's do at `clock`, or jump past it. */
function inZone(clock: Date, timeZone: string): Date {
  const time = clock.getTime();
  const [before, after] = [offsetAt(time - DAY_MS, timeZone), offsetAt(time + DAY_MS, timeZone)];
  const offset = [before, after].find((each) => offsetAt(time - each, timeZone) === each);
  return new Date(time - (offset ?? before));
}

interface Span {
  start: Date;
  next: Date;
  /** Whether the value gave its own offset. */
  hasZone: boolean;
}

/** A date stands for the whole span of its last part, so "up to 2024-05" includes the 31st. */
function toSpan(field: FilterField, value: string): Span {
  const [, year, month, day, minute, second, fraction, zone = ""] = DATE.exec(value) ?? [];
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
  return { start, next, hasZone: zone !== "" };
}

/** The operators of which any must hold. A value without an offset is in the site's time zone, else in UTC. */
export function dateOperators(
  field: FilterField,
  op: Comparison,
  value: string,
  timeZone?: string,
): Operators[] {
  const { start, next, hasZone } = toSpan(field, value);
  const from = { eq: start, gte: start, gt: next, lt: undefined, lte: undefined }[op];
  const until = { eq: next, lte: next, lt: start, gt: undefined, gte: undefined }[op];
  const boundOf = (clock: Date): string =>
    toBound(timeZone && !hasZone && !field.isDay ? inZone(clock, timeZone) : clock);
  // West of UTC, a stored day without a time sorts before the moment at which it begins.
  const dayBefore = (clock?: Date): string | undefined =>
    clock && boundOf(clock).startsWith(`${toBound(clock)}T`) ? toBound(clock) : undefined;
  const [firstDay, nextDay] = [dayBefore(from), dayBefore(until)];
  const span = {
    $gte: from ? boundOf(from) : EARLIEST,
    ...(until && { $lt: boundOf(until) }),
    ...(nextDay && { $ne: nextDay }),
  };
  return firstDay ? [span, { $in: [firstDay] }] : [span];
}
