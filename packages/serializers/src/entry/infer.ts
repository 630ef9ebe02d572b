import type { Field } from "@contentstack-webmcp/cda-queries";
import type { Values } from "../types.ts";
import { contentKeys, isDocument, isRecord, listOf } from "../values.ts";

const ISO_DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.]*Z$/;
const HTML = /^\s*<[a-z][^<>]*>|<\/(?:p|div|li|h\d|a|strong|em)>/i;
const MARKDOWN = /^(?:#{1,6} \S[^\n]*\n|```)|\n(?:#{1,6} |```)|\*\*\w[^*\n]*\*\*|\]\((?:https?:)?\//;

/** Stands in for a missing schema, one level at a time. */
export function inferFields(values: Values): Field[] {
  return contentKeys(values).map((uid) => {
    const items = listOf(values[uid]);
    return { uid, multiple: Array.isArray(values[uid]), ...inferKind(uid, items) };
  });
}

function inferKind(uid: string, items: unknown[]): Omit<Field, "uid"> {
  const sample = items.find((item) => item !== null && item !== "");
  if (typeof sample === "string") {
    if (ISO_DATE.test(sample)) return { data_type: "isodate" };
    const isHtml = items.some((item) => typeof item === "string" && HTML.test(item));
    const markdown = !isHtml && (/markdown/i.test(uid) || MARKDOWN.test(sample));
    return { data_type: "text", field_metadata: { allow_rich_text: isHtml, markdown } };
  }
  if (!isRecord(sample)) return { data_type: typeof sample };
  if (isDocument(sample)) return { data_type: "json" };
  if ("term_uid" in sample) return { data_type: "taxonomy" };
  if ("filename" in sample && "url" in sample) return { data_type: "file" };
  if ("_content_type_uid" in sample || ("uid" in sample && "title" in sample))
    return { data_type: "reference" };
  if ("href" in sample && contentKeys(sample).length <= 2) return { data_type: "link" };
  return { data_type: items.every(isBlock) ? "blocks" : "group" };
}

function isBlock(item: unknown): boolean {
  if (!isRecord(item)) return false;
  const [key = "", ...others] = contentKeys(item);
  const content = item[key];
  if (others.length > 0 || !isRecord(content) || isDocument(content)) return false;
  return !["filename", "href", "_content_type_uid"].some((mark) => mark in content);
}
