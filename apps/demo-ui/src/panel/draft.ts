import type { Input, JsonSchema } from "./model-context.ts";
import type { FilterField } from "./use-stack.ts";

export interface FilterRow {
  field: string;
  op: string;
  value: string;
}

/** A tool's form, as typed. */
export interface Draft {
  texts: Record<string, string>;
  filters: FilterRow[];
}

export const isTextList = ({ type, items }: JsonSchema): boolean =>
  type === "array" && items?.type === "string";

const splitList = (text: string, separator: string): string[] =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** Text that is not JSON goes as typed, so that the tool's own error shows. */
function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function toValue(text: string, schema: JsonSchema = {}): unknown {
  if (isTextList(schema)) return splitList(text, "\n");
  return !schema.type || schema.type === "string" ? text : parseOrKeep(text);
}

function toFilter({ field, op, value }: FilterRow, fields: FilterField[]): object {
  const kind = fields.find(({ name }) => name === field)?.kind;
  const read = (text: string): unknown =>
    kind === "number" || kind === "boolean" ? parseOrKeep(text) : text;
  return { field, op, value: op === "in" ? splitList(value, ",").map(read) : read(value) };
}

/** A tool's input from its form. Empty fields are left out. */
export function toInput(
  { texts, filters }: Draft,
  schema: JsonSchema | undefined,
  fields: FilterField[],
): Input {
  const filled = Object.entries(texts).filter(([, text]) => text !== "");
  return {
    ...Object.fromEntries(filled.map(([name, text]) => [name, toValue(text, schema?.properties?.[name])])),
    ...(filters.length > 0 && { filters: filters.map((row) => toFilter(row, fields)) }),
  };
}

/** The form that gives this input. */
export function toDraft({ filters = [], ...others }: Input): Draft {
  const join = (value: unknown, separator: string): string => [value].flat().join(separator);
  return {
    texts: Object.fromEntries(Object.entries(others).map(([name, value]) => [name, join(value, "\n")])),
    filters: (filters as FilterRow[]).map((row) => ({ ...row, value: join(row.value, ", ") })),
  };
}

/** A cursor belongs to one question, and a term to one content type. */
export function withText({ texts, filters }: Draft, name: string, text: string): Draft {
  const term = name === "contentType" ? "" : (texts.term ?? "");
  return { texts: { ...texts, term, cursor: "", [name]: text }, filters };
}

/** Drops the filters and the sort that name no field of the chosen type, once its fields are known. */
export function fitToFields(draft: Draft, fields: FilterField[]): Draft {
  if (fields.length === 0) return draft;
  const { texts, filters } = draft;
  return {
    texts: sortsFor(fields).includes(texts.sort ?? "") ? texts : { ...texts, sort: "" },
    filters: filters.filter(({ field }) => !field || fields.some(({ name }) => name === field)),
  };
}

export function sortsFor(fields: FilterField[]): string[] {
  const sortable = fields.filter(({ sortable }) => sortable);
  return ["newest", "oldest", ...sortable.flatMap(({ name }) => [name, `-${name}`])];
}

/** Optional input that is too useful to fold away. */
const ALWAYS_SHOWN = ["contentType", "filters", "sort"];

export const isFolded = (name: string, schema?: JsonSchema): boolean =>
  !schema?.required?.includes(name) && !ALWAYS_SHOWN.includes(name);

export function withoutFolded({ texts, filters }: Draft, schema?: JsonSchema): Draft {
  const shown = Object.entries(texts).filter(([name]) => !isFolded(name, schema));
  return { texts: Object.fromEntries(shown), filters };
}
