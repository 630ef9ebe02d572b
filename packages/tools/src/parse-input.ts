import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import * as v from "valibot";

interface Inspectable extends v.GenericSchema {
  wrapped?: Inspectable;
  item?: Inspectable;
  entries?: Record<string, Inspectable>;
  options?: unknown[];
  message?: unknown;
}

/** Signs that stand for a choice of the same meaning, where a schema has that choice. */
const OPERATORS = new Map<unknown, string>([
  ["<", "lt"],
  ["<=", "lte"],
  [">", "gt"],
  [">=", "gte"],
  ["=", "eq"],
  ["==", "eq"],
  ["!=", "ne"],
]);

const bare = (name: unknown): string => `${name}`.toLowerCase().replace(/[\s_$]/g, "");
const nameOf = (path: string[]): string => path.join(".") || "input";
const invalid = (message: string): WebMcpError => new WebMcpError("invalid_input", message);

/** The known value that was typed, or the only one that differs from it just in case or spacing. */
function findKnown<Known>(known: Known[], typed: unknown): Known | undefined {
  const similar = known.filter((each) => typeof typed !== "object" && bare(each) === bare(typed));
  return known.find((each) => each === typed) ?? (similar.length === 1 ? similar[0] : undefined);
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(/^(true|false)$/i.test(text) ? text.toLowerCase() : text);
  } catch {
    return undefined;
  }
}

/** How to write an object: the schema's own message, or else its keys. */
function helpFor({ message, entries = {} }: Inspectable): string {
  if (typeof message === "string") return message;
  return `Pass an object with: ${Object.keys(entries).join(", ") || "no keys"}`;
}

/** Reads what agents and query strings really send: `"5"` for 5, `content_type`, null for "left out". */
function coerce(schema: Inspectable, value: unknown, path: string[]): unknown {
  const { type, wrapped, item, entries, options = [] } = schema;
  if (wrapped) {
    const meansLeftOut = (value === null || value === "") && !v.is(schema, value);
    if (meansLeftOut) return undefined;
    return value === null ? value : coerce(wrapped, value, path);
  }
  if (type === "string") return typeof value === "number" ? String(value) : value;
  if (type === "picklist") {
    return findKnown(options, value) ?? options.find((each) => each === OPERATORS.get(value)) ?? value;
  }
  if (type === "union" && typeof value === "string" && value.startsWith("[")) {
    const list = fromJson(value);
    return list && v.is(schema, list) ? list : value;
  }
  const isStructured = type === "number" || type === "boolean" || item || entries;
  const parsed = isStructured && typeof value === "string" ? readText(schema, value, path) : value;
  if (entries && parsed !== undefined) return coerceObject(schema, parsed, path);
  if (!item || parsed == null) return parsed;
  return [parsed].flat().map((each, index) => coerce(item, each, [...path, String(index)]));
}

/** Text where a number, a list or an object belongs. Only an object has to be JSON. */
function readText(schema: Inspectable, text: string, path: string[]): unknown {
  const parsed = fromJson(text);
  // A list's one item is read by its own schema, so that the text "1.10" stays text.
  const isOneItem = schema.item && (typeof parsed === "number" || typeof parsed === "boolean");
  if (isOneItem) return text;
  if (parsed !== undefined) return parsed;
  const inner = schema.item ?? schema;
  if (inner.entries) throw invalid(`${nameOf(path)} is not valid JSON. ${helpFor(inner)}.`);
  return text;
}

function coerceObject(schema: Inspectable, value: unknown, path: string[]): object {
  const { type, entries = {} } = schema;
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw invalid(`Fix ${nameOf(path)}: it must be an object. ${helpFor(schema)}.`);
  }
  const names = Object.keys(entries);
  const pairs = Object.entries(value).map(([typed, each]) => {
    const name = findKnown(names, typed);
    if (name) return [name, coerce(entries[name] as Inspectable, each, [...path, name])];
    if (type === "loose_object" || type === "object_with_rest") return [typed, each];
    const help = typeof schema.message === "string" ? schema.message : `Use: ${names.join(", ") || "none"}`;
    // Ignoring it would answer another question than the one that was asked.
    throw invalid(`Unknown parameter ${JSON.stringify(typed.slice(0, 40))}. ${help}.`);
  });
  return Object.fromEntries(pairs);
}

/** Plain words for the common faults. A schema's own message comes first, and valibot's covers the rest. */
function plainMessage({ type, expected, requirement, input, message }: v.BaseIssue<unknown>): string {
  const unit = Array.isArray(input) ? "items" : "characters";
  const messages: Record<string, string> = {
    string: "it must be text",
    number: "it must be a number",
    integer: "it must be a whole number",
    boolean: "it must be true or false",
    array: "it must be a list",
    object: "it must be an object",
    picklist: `it must be one of ${expected}`,
    min_value: `it must be at least ${requirement}`,
    max_value: `it must be at most ${requirement}`,
    max_length: `it has more than ${requirement} ${unit}`,
  };
  return messages[type] ?? message;
}

/** Checks a tool's input, or throws an `invalid_input` error that names the parameter. */
export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const coerced = coerce(schema, input ?? {}, []);
  const result = v.safeParse(schema, coerced, { abortEarly: true, message: plainMessage });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const name = v.getDotPath(issue) ?? "input";
  if (issue.input === undefined) throw invalid(`${name} is required.`);
  throw invalid(`Fix ${name}: ${issue.message.slice(0, 200)}.`);
}
