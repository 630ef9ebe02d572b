import type { Field } from "@contentstack-webmcp/cda-queries";
import { toKey } from "@contentstack-webmcp/cda-queries/internal";
import { fieldLabel, unitOf } from "@contentstack-webmcp/serializers";
import { isMinorUnit, isPrice } from "@contentstack-webmcp/serializers/internal";
import { findNumbers, findScaled, isShownAs, type ShownNumber } from "./numbers.ts";
import type { Sample } from "./sample.ts";
import type { StoredValue } from "./stored-values.ts";

/** A field's claim on a number of the page. Of two claims on one number, the smaller distance wins. */
interface Claim {
  shown: ShownNumber;
  distance: number;
}

const isMoney = (field: Field): boolean => isPrice(field) || isMinorUnit(unitOf(field) ?? "");

/** The number after a field's label, or else the page's first in the field's currency or unit. */
function findClaim(field: Field, stored: number, texts: string[], locale: string): Claim | undefined {
  const numbersIn = (some: string[]): ShownNumber[] => some.flatMap((text) => findNumbers(text, locale));
  const unit = unitOf(field);
  const isAlike = (shown: ShownNumber): boolean =>
    isMoney(field) ? Boolean(shown.currency) : shown.unit === unit;
  const isMarked = isMoney(field) || unit;

  const label = toKey(fieldLabel(field));
  const at = texts.findIndex((text) => toKey(text.replace(/\P{L}*\p{N}.*/u, "")) === label);
  const [labelled] = at < 0 ? [] : numbersIn(texts.slice(at, at + 2));
  if (labelled && (!isMarked || isAlike(labelled))) return { shown: labelled, distance: 0 };

  const shown = isMarked ? numbersIn(texts).find(isAlike) : undefined;
  if (!shown) return undefined;
  const scales = field.options?.scale ? [field.options.scale] : [1, 100];
  const ratios = shown.readings.flatMap(({ value }) => scales.map((scale) => stored / scale / value));
  return { shown, distance: Math.min(...ratios.map((ratio) => Math.abs(Math.log(Math.abs(ratio))))) };
}

/** The number that stands in a value's place among a page's `texts`, if no other value accounts for it. */
export function findCounterpart(
  value: StoredValue,
  { values, locale }: Sample,
  texts: string[],
  fieldOf: (value: StoredValue) => Field,
): ShownNumber | undefined {
  const claimOf = (each: StoredValue): Claim | undefined =>
    each.number && each.via.length === 0 ? findClaim(fieldOf(each), each.number, texts, locale) : undefined;
  const claim = claimOf(value);
  if (!claim) return undefined;
  const { shown, distance } = claim;
  const accountsForIt = (other: StoredValue): boolean => {
    if (!other.number) return false;
    if (isShownAs(other.number, shown)) return true;
    // A weight of 1180 matches $118 only by chance.
    const canScale = !shown.currency || isMoney(fieldOf(other));
    if (canScale && findScaled(other.number, [shown])) return true;
    const rival = claimOf(other);
    return rival?.shown.text === shown.text && rival.distance < distance;
  };
  return values.some(accountsForIt) ? undefined : shown;
}
