import type { Field } from "@contentstack-webmcp/cda-queries";

export interface ClockTime {
  day: string;
  /** Left out for midnight, which is how a day without a time is stored. */
  time?: string;
  /** From UTC, such as `-08:00`. Empty in UTC itself. */
  offset: string;
}

const UTC_TIME = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/;

// They are slow to make.
const formats = new Map<string, Intl.DateTimeFormat>();

/** Such as `-08:00`. */
function offsetAt(date: Date, timeZone: string): string {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  return /GMT(?!\+00:00)([+-]\d\d:\d\d)/.exec(format.format(date))?.[1] ?? "";
}

/** A stored time as a zone's clocks show it. `undefined` for any other text. */
export function toClockTime(iso: string, timeZone?: string): ClockTime | undefined {
  const date = new Date(iso);
  if (!UTC_TIME.test(iso) || Number.isNaN(date.getTime())) return undefined;
  const offset = timeZone ? offsetAt(date, timeZone) : "";
  // The same digits with an offset are earlier by just that offset.
  const shift = offset ? date.getTime() - Date.parse(iso.replace("Z", offset)) : 0;
  const [, day = iso, time] = UTC_TIME.exec(new Date(date.getTime() + shift).toISOString()) ?? [];
  return { day, time: time === "00:00" ? undefined : time, offset };
}

export function formatDate(iso: string, field: Field, timeZone?: string): string {
  const isDay = field.field_metadata?.hide_time;
  const clock = toClockTime(iso, isDay ? undefined : timeZone);
  if (!clock) return iso;
  return clock.time && !isDay ? `${clock.day} ${clock.time} UTC${clock.offset}` : clock.day;
}
