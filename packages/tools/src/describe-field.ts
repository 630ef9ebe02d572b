import { listNames } from "@contentstack-webmcp/cda-queries/internal";
import type { FieldDetail } from "@contentstack-webmcp/pages/internal";
import { escapeMarkdown } from "@contentstack-webmcp/serializers/internal";

const MAX_VALUES_SHOWN = 100;

/** Without quotes, a value with a comma would read as two. */
const toListItem = (value: string): string => (value.includes(", ") ? `"${value}"` : value);

/** One line on a field: what filters take for it, and what the entries hold. */
export function describeField(field: FieldDetail): string {
  const { name, kind, unit, sortable, values = [], range } = field;
  const traits = [unit ? `${kind} in ${escapeMarkdown(unit)}` : kind, sortable && "sorts"].filter(Boolean);
  const named = values.map(
    ({ name, count }) => toListItem(name) + (count === undefined ? "" : ` (${count})`),
  );
  const held = range ? range.join(" to ") : listNames(named, MAX_VALUES_SHOWN);
  return `- ${name} (${traits.join(", ")})${held && `: ${escapeMarkdown(held)}`}`;
}
