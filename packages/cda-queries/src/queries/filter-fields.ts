import { WebMcpError } from "../error.ts";
import { isRichText, type Leaf, leafFields, toArray } from "../schema.ts";
import { findNamed, listNames, quote } from "../text.ts";
import type { ContentType, Field } from "../types.ts";

export type FilterKind = "text" | "select" | "number" | "boolean" | "date" | "reference" | "taxonomy";

/** A field that lists can be filtered on. */
export interface FilterField {
  /** What an agent calls it: its path, or the UID of a taxonomy. */
  name: string;
  /** Where an entry holds its value. */
  path: string;
  /** What a query of the CDA calls that value. */
  queryPath: string;
  kind: FilterKind;
  sortable: boolean;
  /** Set if the CDA knows nothing of it, since it comes from `externalFields`. */
  isExternal?: boolean;
  /** The path of the innermost repeated group around it. A list of numbers or dates is its own. */
  group?: string;
  /** Set on a date field without a time, which no time zone moves. */
  isDay?: boolean;
  /** Of a select field. */
  choices?: { value: string | number; key?: string }[];
  /** Of a reference field: the exposed types that it points to. */
  targets?: string[];
  /** Of a taxonomy: its UID. */
  taxonomy?: string;
  /** Of a number field: its schema, which gives its unit and scale. */
  number?: Field;
  // The `pages` package sets the rest, as it classifies the fields.
  isPrice?: boolean;
  /** The unit in which a filter takes its numbers. */
  unit?: string;
  /** Set on a price whose currency depends on the entry or its locale: the fields that name it, the nearest first. */
  currencyFields?: string[];
  /** Whether every search hit and list row shows it. */
  inResults?: boolean;
  /** Set on a field for crawlers or the layout. Filters take it, but it is not offered. */
  isSetting?: boolean;
}

const KINDS: Record<string, FilterKind | undefined> = {
  text: "text",
  number: "number",
  boolean: "boolean",
  isodate: "date",
  reference: "reference",
};
export const TIMESTAMPS = ["created_at", "updated_at"];
/** Names of dates that say when something ends, and so nothing of how new it is. */
const LATER_DATE = /expir|unpubl|archiv|deadline|until|(^|[._])(end|due|close|closing|review|to)($|[._])/;

const isProse = (field: Field): boolean =>
  isRichText(field) || Boolean(field.field_metadata?.markdown || field.field_metadata?.multiline);

function toFilterFields({ field, path, parents }: Leaf, takenNames: string[]): FilterField[] {
  if (field.taxonomies) {
    return field.taxonomies.map(({ taxonomy_uid: taxonomy }) => {
      const queryPath = `taxonomies.${taxonomy}`;
      const name = takenNames.includes(taxonomy) ? queryPath : taxonomy;
      return { name, path, queryPath, kind: "taxonomy", sortable: false, taxonomy };
    });
  }
  const kind = field.enum ? "select" : KINDS[field.data_type];
  if (!kind || path === "url" || isProse(field) || parents.some((parent) => parent.blocks)) return [];
  const line = kind === "number" || kind === "date" ? [...parents, field] : parents;
  const depth = line.findLastIndex(({ multiple }) => multiple) + 1;
  const group = path.split(".", depth).join(".") || undefined;
  if (kind === "reference") {
    const targets = toArray(field.reference_to);
    return [{ name: path, path, queryPath: `${path}.uid`, kind, sortable: false, group, targets }];
  }
  const sortable = ![field, ...parents].some((each) => each.multiple);
  const isDay = (kind === "date" && Boolean(field.field_metadata?.hide_time)) || undefined;
  const details = { choices: field.enum?.choices, number: kind === "number" ? field : undefined };
  return [
    {
      name: path,
      path,
      queryPath: path,
      kind,
      sortable,
      group,
      isDay,
      isExternal: field.isExternal,
      ...details,
    },
  ];
}

/** The exposed fields of a type that can be filtered on: short values outside modular blocks. */
export function listFilterFields(type: ContentType): FilterField[] {
  const leaves = leafFields(type.schema);
  const paths = leaves.map(({ path }) => path);
  const timestamps = TIMESTAMPS.map(
    (name): FilterField => ({ name, path: name, queryPath: name, kind: "date", sortable: true }),
  );
  return [...leaves.flatMap((leaf) => toFilterFields(leaf, paths)), ...timestamps];
}

/** The date that says how new an entry is. Every type has `created_at`. */
export function findMainDate(fields: FilterField[]): FilterField {
  const dates = fields.filter(({ kind, name, group }) => kind === "date" && !group && !LATER_DATE.test(name));
  return dates.find(({ name }) => /publi|post|^date$/.test(name)) ?? (dates[0] as FilterField);
}

/** The one field that has the name as typed. */
export function matchFilterField(fields: FilterField[], typed: string): FilterField | undefined {
  const spellings = ({ name, queryPath }: FilterField): string[] => [
    name,
    queryPath,
    name.replace(/.*\./, ""),
  ];
  const similar = findNamed(fields, spellings, typed);
  const exact = fields.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
  return exact ?? (similar.length === 1 ? similar[0] : undefined);
}

/** Finds a field by its name as typed. A hidden field fails exactly like an unknown one. */
export function findFilterField(fields: FilterField[], typed: string, use: "filter" | "sort"): FilterField {
  const usable = fields.filter((field) => use === "filter" || field.sortable);
  const field = matchFilterField(usable, typed);
  if (field) return field;
  const names = listNames(usable.filter(({ isSetting }) => !isSetting).map(({ name }) => name));
  throw new WebMcpError("invalid_input", `Cannot ${use} by ${quote(typed)}. Use one of: ${names}.`);
}

/** The UIDs of the taxonomies among some fields, each once. */
export const taxonomiesOf = (fields: FilterField[]): string[] => [
  ...new Set(fields.flatMap(({ taxonomy }) => taxonomy ?? [])),
];
