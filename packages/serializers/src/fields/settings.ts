import type { Field } from "@contentstack-webmcp/cda-queries";
import { isGeneric, isHeading, isPrice, isSeoName, isSpecific, type Name, nameOf } from "./names.ts";
import { DESIGN_WORDS, LOOKS, PAGE_PART_WORDS, PROPERTIES, QUALIFIERS } from "./words.ts";

/**
 * Where a field stands, which decides most of whether it is a fact or a setting.
 * - `entry`: on the entry or in its groups. These are facts.
 * - `layout`: on a block that arranges text and pictures. Its switches and choices are settings.
 * - `record`: in a block, but describing a thing, such as a plan or a dish. These are facts again.
 * - `offer`: beside a price. Here even `dark_mode` and `max_items` are what the buyer gets.
 */
export type Role = "entry" | "layout" | "record" | "offer";

interface NamedValues extends Name {
  field: Field;
  items: unknown[];
}

const LOOKS_VALUE = /^(?:(?:image|text)[ _-])?(?:left|right|cent(?:er|re)|top|bottom|light|dark|default)$/i;
const ROBOTS_VALUE = /^(?:no[ _-]?)?(?:index|follow|archive|snippet)\b|^(?:all|none|yes|no|true|false)$/i;
const COLOR_CODE = /^(?:#[\da-f]{3,8}|(?:rgba?|hsla?|var)\(.*\))$/i;
const ICON_CLASS = /^(?:fa[srlb]?|bi|mdi|icon)[ -][a-z\d]+-[a-z\d -]+$/;
/** As a developer would type it: `md`, `24px`, `fade-in`. */
const TOKEN = /^[#a-z\d][\w.%:-]*$/;

/** The role of fields that are known to be facts. */
export function roleOfFacts(fields: NamedValues[], role: Role): Role {
  const hasPrice = fields.some(({ field, items }) => isPrice(field) && isFigure(items[0]));
  return hasPrice ? "offer" : role;
}

export function roleOfBlock(block: Name, fields: NamedValues[]): Role {
  return roleOfFacts(fields, describesThing(block, fields) ? "record" : "layout");
}

/** Whether a block describes a thing: it has a name, a date, a figure or a list of features. */
function describesThing({ words: blockWords, is }: Name, fields: NamedValues[]): boolean {
  const isPagePart = blockWords.some((word) => PAGE_PART_WORDS.has(word));
  const facts = fields.filter(({ field, words, items: [value] }) => {
    const isLooks = words.some((word) => LOOKS.has(word) || (isPagePart && PROPERTIES.has(word)));
    return !isLooks && !words.includes("id") && !isSetting(field, value, "record");
  });
  const isNamed = isSpecific(blockWords) && facts.some(({ words }) => words.join() === "name");
  if (isNamed || facts.some(({ field }) => field.data_type === "isodate")) return true;
  // A block that displays things, or lists "items", is not a thing itself.
  const isList = fields.some(
    ({ field, words }) => field.multiple && field.data_type === "group" && !isSpecific(words),
  );
  if (isList || is.display) return false;
  const choices = facts.filter(({ field, items }) => isChoice(field, items[0])).flatMap(({ items }) => items);
  // Where there is no picture, link or running text to arrange, fewer choices make a checklist.
  const isBare = fields.every(
    (each) => typeof each.items[0] !== "object" && (!isGeneric(each.words) || isHeading(each)),
  );
  const isChecklist = isBare ? choices.length >= 2 : choices.length >= 3 && !isPagePart;
  if (isChecklist && isSpecific(blockWords)) return true;
  return facts.some(
    ({ field, words, items: [value] }) => isFigure(value) && !isChoice(field, value) && isSpecific(words),
  );
}

/** Whether a text, number, boolean or select says how the page looks or behaves, not what it says. */
export function isSetting(field: Field, value: unknown, role: Role): boolean {
  const { words, is } = nameOf(field);
  const name = words.join(" ");
  if (isForMachines(is, value)) return true;
  if (role === "offer" && typeof value !== "string" && !words.some((word) => DESIGN_WORDS.has(word)))
    return false;
  if (typeof value === "number" && (is.count || (name === "count" && role !== "entry"))) return true;
  const text = String(value).trim();
  if (role === "layout") {
    const isLooks = words.some((word) => LOOKS.has(word) || PROPERTIES.has(word));
    return isChoice(field, value) || (isLooks && (TOKEN.test(text) || LOOKS_VALUE.test(text)));
  }
  // Among facts, the whole name must be about looks: `text_color` is, `frame_color` and `custom_theme` are not.
  const isOption = isChoice(field, value) || (role !== "entry" && TOKEN.test(text));
  if (!isOption || !isOnlyAboutLooks(words)) return false;
  if (words.length > 1) return true;
  return LOOKS.has(name) && (LOOKS_VALUE.test(text) || (role === "record" && name !== "limit"));
}

function isFigure(value: unknown): boolean {
  return typeof value === "number" || (typeof value === "string" && /^\P{L}?\d.{0,30}$/u.test(value));
}

function isChoice(field: Field, value: unknown): boolean {
  return field.enum !== undefined || typeof value === "boolean";
}

function isOnlyAboutLooks(words: string[]): boolean {
  const isLooks = (word: string): boolean => LOOKS.has(word) || PROPERTIES.has(word);
  return (
    words.some(isLooks) &&
    words.every((word) => isLooks(word) || DESIGN_WORDS.has(word) || QUALIFIERS.has(word))
  );
}

/** What no page shows as text, wherever it stands. */
function isForMachines(is: Name["is"], value: unknown): boolean {
  if (typeof value === "boolean") return Boolean(is.visibility || is.robots || (!value && is.editorialState));
  if (typeof value === "number") return Boolean(is.order);
  const text = String(value).trim();
  if (is.robots) return ROBOTS_VALUE.test(text);
  // "#123" may also be an issue's number.
  if (COLOR_CODE.test(text)) return Boolean(is.color);
  // A class may also be a yoga class.
  if (is.cssClass) return /^[a-z][a-z\d]*[-_:]\S/.test(text);
  return is.forCode || ICON_CLASS.test(text);
}

/** Values that stand for those of a field without choices. "none" is one that a developer might type. */
const TYPICAL_VALUES: Record<string, unknown[] | undefined> = {
  boolean: [true],
  number: [1],
  text: ["none"],
};

/** The same judgement by the schema alone, for results and filters. `parents` are the groups around the field. */
export function isSettingField(field: Field, parents: Field[], siblings: Field[]): boolean {
  const line = [...parents, field].map(nameOf);
  if (line.some((name, at) => isSeoName(name, line[at - 1]))) return true;
  const groups = line.slice(0, -1);
  if (groups.some(({ is }) => is.settingsGroup)) return true;
  const role = siblings.some(isPrice) ? "offer" : groups.some(({ is }) => is.layout) ? "layout" : "entry";
  const values = field.enum?.choices.map(({ value }) => value) ?? TYPICAL_VALUES[field.data_type] ?? [];
  return values.some((value) => isSetting(field, value, role));
}
