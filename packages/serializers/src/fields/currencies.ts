import type { Field } from "@contentstack-webmcp/cda-queries";
import { firstText } from "../values.ts";
import { nameOf } from "./names.ts";
import { currencyIn, hasFixedCurrency } from "./units.ts";
import { MEANINGS } from "./words.ts";

// Which currency a price is in: the one that its entry names, or else the config's for the entry's locale.

/** The field among these that names a price's currency: `deposit_currency` for `deposit`, or else `currency`. */
export function findCurrencyField(price: Field, fields: Field[]): Field | undefined {
  const { words } = nameOf(price);
  const candidates = fields.flatMap((field) => {
    const name = nameOf(field);
    if (!name.is.currency || field.data_type !== "text" || field.multiple) return [];
    const subject = name.words.join(" ").replace(MEANINGS.currency, "").split(" ").filter(Boolean);
    return subject.every((word) => words.includes(word)) ? [{ field, length: subject.length }] : [];
  });
  const [closest] = candidates.sort((a, b) => b.length - a.length);
  return closest && !hasFixedCurrency(price) ? closest.field : undefined;
}

let knownCodes: Set<string> | undefined;

/** `named` is what the entry holds in the price's currency fields, the nearest first. */
export function currencyOf(price: Field, named: unknown[], locale: string): string | undefined {
  knownCodes ??= new Set(Intl.supportedValuesOf("currency"));
  const own = named.map((value) => firstText(value).toUpperCase()).find((code) => knownCodes?.has(code));
  return own ?? currencyIn(price, locale)?.toUpperCase();
}

// One copy for each currency, since what is worked out of a field is kept by its identity.
const copies = new WeakMap<Field, Map<string | undefined, Field>>();

/** A price as one entry has it. One that the config gives no currency keeps its digits, which may be cents. */
export function withCurrency(price: Field, currency: string | undefined): Field {
  if (!price.options?.currency || price.options.currency === currency) return price;
  const known = copies.get(price) ?? new Map<string | undefined, Field>();
  const copy = known.get(currency) ?? { ...price, options: { ...price.options, currency } };
  copies.set(price, known.set(currency, copy));
  return copy;
}
