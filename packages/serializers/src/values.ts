import type { Values } from "./types.ts";

const MAX_DEPTH = 100;

/** Refuses deep nesting long before the call stack would. */
export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) {
    throw new RangeError(`The content is nested more than ${MAX_DEPTH} levels deep. Flatten it in the CMS.`);
  }
}

export function isRecord(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The items of a field, whether it is a multiple or not. */
export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** The first of the values that is a string with something in it, trimmed. */
export function firstText(...values: unknown[]): string {
  for (const value of values) {
    const text = typeof value === "string" ? value.trim() : "";
    if (text) return text;
  }
  return "";
}

/** A lookup by a name from the content, which may well be "constructor". */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

const SYSTEM_KEYS = wordSet("uid locale ACL created_at created_by updated_at updated_by publish_details $");

export function contentKeys(values: Values): string[] {
  return Object.keys(values).filter((key) => key[0] !== "_" && !SYSTEM_KEYS.has(key));
}

/** A stub has only system keys: its entry is hidden, unpublished or was not asked for. */
export function isResolved(value: unknown): value is Values {
  return isRecord(value) && contentKeys(value).length > 0;
}

export function isDocument(value: unknown): value is Values {
  return isRecord(value) && value.type === "doc" && Array.isArray(value.children);
}

/** The one key of a modular block, which is the UID of its kind. */
export function blockUid(item: Values): string {
  return contentKeys(item)[0] ?? "";
}
