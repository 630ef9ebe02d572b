import { WebMcpError } from "../error.ts";
import { escapeRegex, findByWords, findNamed, listNames, quote } from "../text.ts";
import type { FilterField } from "./filter-fields.ts";
import type { Comparison, Operators } from "./where.ts";

export const wholeText = (text: string): string => `^ *${escapeRegex(text)} *$`;

export function refuse(field: FilterField, value: string, expected: string): never {
  throw new WebMcpError("invalid_input", `${field.name} takes ${expected}, not ${quote(value)}.`);
}

export function numberOperators(field: FilterField, op: Comparison, number: number): Operators {
  const scale = field.number?.options?.scale;
  // Rounded, since 19.99 × 100 is not 1999 in binary.
  const stored = scale ? Number((number * scale).toPrecision(15)) : number;
  return op === "eq" ? { $in: [stored] } : { [`$${op}`]: stored };
}

/** The operators for a text, a boolean or a select. */
export function valueOperators(field: FilterField, value: string): Operators {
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
