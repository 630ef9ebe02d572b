import { isHeading } from "../fields/names.ts";
import { fieldLabel } from "../fields/units.ts";
import { PAIRING_WORDS } from "../fields/words.ts";
import { destination } from "../markdown/links.ts";
import { firstText, isRecord } from "../values.ts";
import { type FieldValue, shortText } from "./field-values.ts";
import { isSameText } from "./repeats.ts";
import { isImageUrl, isUrl } from "./text.ts";

// A field that gives its text to a sibling is left with no items, and so shows nothing itself.

/** An item is a block, or one of a repeated group. */
export type SetKind = "entry" | "group" | "item";

/** What a name is about: "primary" for both `primary_cta_text` and `primary_cta_link`. */
function stem({ words }: FieldValue): string {
  return words.filter((word) => !PAIRING_WORDS.has(word)).join(" ");
}

/** Gives each alt text to its file. With no file, the site does not show the text either. */
export function pairAltTexts(fields: FieldValue[]): void {
  const alts = fields.filter((value) => value.is.alt && shortText(value, 1000));
  const files = fields.filter(
    (value) => value.field.data_type === "file" || isImageUrl(shortText(value, 2000)),
  );
  const pair = (fits: (file: FieldValue, alt: FieldValue) => boolean): void => {
    for (const alt of alts) {
      const file = files.find((candidate) => candidate.text === undefined && fits(candidate, alt));
      if (!file || alt.items.length === 0) continue;
      file.text = shortText(alt, 1000);
      alt.items = [];
    }
  };
  pair((file, alt) => stem(file) === stem(alt));
  pair((file, alt) => stem(file) === "" || stem(alt) === "");
  for (const alt of alts) if (!alt.isForced) alt.items = [];
}

/** Gives the text of each call to action to the link, URL or reference beside it. */
export function pairLinkTexts(fields: FieldValue[], isLinked: (entry: unknown) => boolean): void {
  const filled = fields.filter(({ items }) => items.length > 0);
  const targets = filled.filter((value) => isTarget(value, isLinked));
  if (targets.length === 0) return;
  const isOnlyText = filled.length - targets.length === 1;
  const texts = filled.filter((value) => {
    if (targets.includes(value) || !shortText(value, 120)) return false;
    return value.is.linkText || (value.is.possibleLinkText && (isOnlyText || value.is.link));
  });
  for (const text of texts.sort((a, b) => Number(b.is.link ?? 0) - Number(a.is.link ?? 0))) {
    const free = targets.filter((target) => target.text === undefined);
    const target =
      free.find((link) => isSameText(ownText(link), shortText(text))) ??
      free.find((link) => ownText(link) === "" && stem(link) === stem(text));
    if (!target) continue;
    target.text = shortText(text);
    text.items = [];
  }
}

function isTarget({ field, items }: FieldValue, isLinked: (entry: unknown) => boolean): boolean {
  const [item] = items;
  if (items.length !== 1) return false;
  if (field.data_type === "reference") return isLinked(item);
  if (field.data_type === "link") return isRecord(item) && destination(firstText(item.href)) !== "";
  return typeof item === "string" && isUrl(item) && !isImageUrl(item);
}

/** The title of a link field, unless it only repeats the URL. */
function ownText({ field, items: [link] }: FieldValue): string {
  return field.data_type === "link" && isRecord(link) && link.title !== link.href
    ? firstText(link.title)
    : "";
}

/** Takes out the field that heads a group or a block, and returns its text. */
export function takeHeading(fields: FieldValue[], kind: SetKind): string {
  const texts = fields.filter((value) => !value.isSeo && shortText(value));
  const name = kind === "item" ? texts.find(({ words }) => words.join() === "name") : undefined;
  // An entry has its title already, so its `degree_title` is a fact.
  const heading = texts.find((value) => isHeading(value) && !(kind === "entry" && value.label));
  // Beside a person's `name`, `title` is their job.
  const chosen = heading?.words.join() === "title" ? (name ?? heading) : (heading ?? name);
  if (!chosen) return "";
  const text = shortText(chosen);
  chosen.items = [];
  return text;
}

/** In a row such as `{ label: "Weight", value: "2 kg" }`, the one is the label of the other. */
export function pairValue(fields: FieldValue[]): void {
  const value = fields.find(({ is, items }) => is.rowValue && items.length > 0);
  const key = fields.find((other) => other.is.rowKey && shortText(other));
  if (!value || !key) return;
  value.label = shortText(key).replace(/:$/, "");
  key.items = [];
}

/** Gives back their labels to texts that could not be told apart, such as a quiz's `answer` and `answers`. */
export function labelLookalikes(fields: FieldValue[]): void {
  const texts = fields.filter(({ field, items }) => field.data_type === "text" && items.length > 0);
  const isConfusable = (one: FieldValue, other: FieldValue): boolean => {
    const isNamesake = one.words.join() === other.words.join();
    const isAmong = other.items.includes(shortText(one));
    return !one.field.multiple && (other.field.multiple ? isNamesake || isAmong : isNamesake && isAmong);
  };
  const confusable = texts.filter((one) =>
    texts.some((other) => other !== one && (isConfusable(one, other) || isConfusable(other, one))),
  );
  for (const value of confusable) value.label ||= fieldLabel(value.field);
}
