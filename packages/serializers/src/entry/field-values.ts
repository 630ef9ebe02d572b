import type { Block, ContentType, Field } from "@contentstack-webmcp/cda-queries";
import { currencyOf, findCurrencyField, withCurrency } from "../fields/currencies.ts";
import { isGeneric, isSeoName, labelOf, type Name, type Named, nameOf } from "../fields/names.ts";
import { isSetting, type Role, roleOfBlock, roleOfFacts } from "../fields/settings.ts";
import { fieldLabel, isConfigured, unitOf, withSiblingUnit } from "../fields/units.ts";
import type { Parsers, Values } from "../types.ts";
import { blockUid, firstText, isRecord, isResolved, listOf, own } from "../values.ts";

interface Labelled extends Name {
  /** Empty when the name is generic. */
  label: string;
}

/** A field that has something to show. Settings, stubs and empty values are already gone from `items`. */
export interface FieldValue extends Labelled {
  field: Field;
  items: unknown[];
  isSeo: boolean;
  /** Whether the site set `show: true` on it, or on a group or block around it. */
  isForced: boolean;
  /** Alt text or link text that a sibling field gave to this one. */
  text?: string;
  /** The group that holds it, those around that, and last the entry. */
  holders: { values: Values; schema: Field[] }[];
}

/** The fields of an entry, a group or a block. */
export interface FieldSet extends Labelled {
  uid: string;
  values: Values;
  /** Only those that have a value, so that adding a field to the schema changes no page. */
  fields: FieldValue[];
  role: Role;
}

/** What a set takes from the field that holds it. */
type Parent = Name & Pick<FieldValue, "isSeo" | "isForced" | "holders">;

const EMPTY_GROUP_DEPTH = 5;

// Callers pass the same schemas for thousands of entries.
const labels = new WeakMap<Named, Labelled>();

export function readName(source: Field | Block): Labelled {
  const known = labels.get(source);
  if (known) return known;
  const name = nameOf(source);
  const label =
    "data_type" in source ? fieldLabel(source) : labelOf({ uid: source.uid, display_name: source.title });
  const labelled = { ...name, label: isGeneric(name.words) ? "" : label };
  labels.set(source, labelled);
  return labelled;
}

/** An entry's title and URL are shown by whoever shows the entry. A link field called `url` is not its URL. */
export function fieldSetOfEntry(entry: Values, type: ContentType | undefined, parsers: Parsers): FieldSet {
  const uid = type?.uid ?? firstText(entry._content_type_uid);
  const name = nameOf(type ?? { uid });
  const ownFields = (type?.schema ?? parsers.inferFields(entry)).filter(
    (field) => field.uid !== "title" && (field.uid !== "url" || typeof entry.url === "object"),
  );
  const fields = filledFields(entry, ownFields, { ...name, isSeo: false, isForced: false, holders: [] });
  // Some stacks keep their layout blocks as entries, such as a `hero_banner`.
  const isBlock = !firstText(entry.url) && name.is.layout;
  const role = isBlock ? roleOfBlock(name, fields) : roleOfFacts(fields, "entry");
  return { ...name, label: "", uid, values: entry, fields, role };
}

/** The sets inside a group, a global field or a modular blocks field. */
export function fieldSetsIn(container: FieldValue, outer: Role, parsers: Parsers): FieldSet[] {
  const { field, words, is, label } = container;
  return container.items.filter(isRecord).flatMap((item): FieldSet[] => {
    if (field.data_type === "blocks") return blockIn(item, container, parsers);
    const fields = filledFields(item, field.schema ?? parsers.inferFields(item), container);
    const isBlock = outer === "layout" || is.layout;
    // The items of a repeated group are rows of data, even in a block.
    const roleInBlock = field.multiple ? roleOfFacts(fields, "record") : roleOfBlock(container, fields);
    return [
      {
        words,
        is,
        label,
        uid: field.uid,
        values: item,
        fields,
        role: isBlock ? roleInBlock : roleOfFacts(fields, outer),
      },
    ];
  });
}

function blockIn(
  item: Values,
  { field, isSeo, isForced, holders }: FieldValue,
  parsers: Parsers,
): FieldSet[] {
  const uid = blockUid(item);
  const values = item[uid];
  const block: Block | undefined = field.blocks ? field.blocks.find((known) => known.uid === uid) : { uid };
  if (!block || block.options?.show === false || !isRecord(values)) return [];
  const name = readName(block);
  const parent = {
    ...name,
    isSeo: isSeo || isSeoName(name),
    isForced: block.options?.show ?? isForced,
    holders,
  };
  const fields = filledFields(values, block.schema ?? parsers.inferFields(values), parent);
  return [{ ...name, uid, values, fields, role: roleOfBlock(name, fields) }];
}

function inOwnCurrency(field: Field, holders: FieldValue["holders"]): Field {
  if (!field.options?.currency) return field;
  const named = holders.map(({ values, schema }) => own(values, findCurrencyField(field, schema)?.uid ?? ""));
  return withCurrency(field, currencyOf(field, named, firstText(holders.at(-1)?.values.locale)));
}

function filledFields(values: Values, schema: Field[], parent: Parent): FieldValue[] {
  const holders = [{ values, schema }, ...parent.holders];
  return schema.flatMap((declared): FieldValue[] => {
    const isFilled = declared.data_type === "reference" ? isResolved : hasContent;
    const stored = listOf(own(values, declared.uid)).filter((item) => isFilled(item));
    if (stored.length === 0 || declared.options?.show === false) return [];
    const isNumeric = holdsNumbersAsText(declared, stored);
    const priced = inOwnCurrency(declared, holders);
    const field = isNumeric ? { ...priced, data_type: "number" } : withSiblingUnit(priced, schema);
    const name = readName(field);
    const isForced = field.options?.show ?? parent.isForced;
    const isSeo = parent.isSeo || isSeoName(name, parent);
    return [{ ...name, field, items: isNumeric ? stored.map(Number) : stored, isSeo, isForced, holders }];
  });
}

/** The CMS stores a group or a link that nobody filled in as an object of empty values. */
function hasContent(value: unknown, depth = EMPTY_GROUP_DEPTH): boolean {
  if (value === undefined || value === null || value === "") return false;
  if (typeof value !== "object" || depth === 0) return true;
  return Object.values(value).some((inner) => hasContent(inner, depth - 1));
}

function holdsNumbersAsText(field: Field, items: unknown[]): boolean {
  const isNumber = (item: unknown): boolean =>
    typeof item === "string" && /^-?\d{1,15}(?:\.\d+)?$/.test(item);
  return items.every(isNumber) && !field.enum && (isConfigured(field) || unitOf(field) !== undefined);
}

/** A fresh list of a set's fields without its settings. Pairing then changes the list's items. */
export function fieldValuesOf({ fields, role }: FieldSet): FieldValue[] {
  return fields.flatMap((value): FieldValue[] => {
    const { field, isForced } = value;
    const isContent = (item: unknown): boolean =>
      typeof item === "object" || isFormatted(field) || !isSetting(field, item, role);
    const items = value.items.filter(isContent);
    // A setting's value, such as "star", means nothing without its name.
    if (isForced && items.length < value.items.length) return [{ ...value, label: fieldLabel(field) }];
    return items.length > 0 ? [{ ...value, items }] : [];
  });
}

export function isContainer({ data_type }: Field): boolean {
  return data_type === "group" || data_type === "global_field" || data_type === "blocks";
}

export function isFormatted({ field_metadata: metadata }: Field): boolean {
  return Boolean(metadata?.allow_rich_text || metadata?.allow_json_rte || metadata?.markdown);
}

/** The value of a plain text field that holds one short line, as headings, alt texts and buttons do. */
export function shortText({ field, items }: FieldValue, maxLength = 200): string {
  const [value] = items;
  const isPlain = field.data_type === "text" && !field.enum && !field.extension_uid && !isFormatted(field);
  const isShort = items.length === 1 && typeof value === "string" && value.length <= maxLength;
  return isPlain && isShort && !value.startsWith("data:") ? value.trim() : "";
}
