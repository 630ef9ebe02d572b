import { formatDate } from "../fields/dates.ts";
import { formatNumber } from "../fields/units.ts";
import { paragraphs } from "../markdown/block-writer.ts";
import { codeBlock, escapeInline, escapeMarkdown } from "../markdown/escape.ts";
import { hasUnsafeScheme, markdownImage, markdownLink } from "../markdown/links.ts";
import { isImageFile } from "../rich-text/assets.ts";
import type { Values } from "../types.ts";
import { firstText, isDocument, isRecord } from "../values.ts";
import type { FieldValue } from "./field-values.ts";

/** What a value needs from the page around it. */
export interface Renderers {
  /** Renders a JSON rich text document or HTML. */
  richText(source: Values | string): string;
  markdown(source: string): string;
  /** Where a link that an editor wrote should lead. */
  mapUrl(url: string): string;
  locale: string;
  timeZone?: string;
}

const HTML_PROSE =
  /^<(?:p|div|section|article|h[1-6]|[uo]l|table|blockquote|figure|form|iframe|video|img)[\s>]/i;
const DATA_URI = /\bdata:[\w.+-]+\/[\w.+-]+[;,][^\s"')]*/g;
/** How far into a custom field's JSON its prose is sought. */
const CUSTOM_DEPTH = 3;

export function isUrl(text: string): boolean {
  return /^(?:https?:\/\/|mailto:|tel:|\/(?![/*]))\S*$/.test(text.trim());
}

export function isImageUrl(text: string): boolean {
  return isUrl(text) && isImageFile(text);
}

/** The markdown of one value of a text, select, number, boolean, date, rich text or custom field. */
export function renderValue(value: FieldValue, item: unknown, renderers: Renderers): string {
  const { field, isForced } = value;
  const { richText } = renderers;
  if (typeof item === "object") {
    const prose = proseIn(item, richText, CUSTOM_DEPTH);
    return isForced && !prose && !isDocument(item) ? codeBlock(JSON.stringify(item), "json") : prose;
  }
  if (typeof item === "boolean") return item ? "yes" : "no";
  const choiceName = field.enum?.choices.find((choice) => choice.value === item)?.key;
  if (choiceName) return escapeMarkdown(choiceName);
  if (typeof item === "number") return escapeMarkdown(formatNumber(item, field, renderers.locale));
  const text = String(item);
  if (field.enum) return escapeMarkdown(text);
  if (field.data_type === "isodate") return escapeMarkdown(formatDate(text, field, renderers.timeZone));
  if (field.field_metadata?.markdown) return renderers.markdown(text);
  if (field.field_metadata?.allow_rich_text) return richText(text);
  return renderText(value, text.trim(), renderers);
}

function renderText(
  { field, is, isForced, text: pairedText }: FieldValue,
  text: string,
  { richText, mapUrl }: Renderers,
): string {
  const isForHtml = field.extension_uid !== undefined || is.html;
  if (!isForHtml && is.code && /[\n<]/.test(text)) return codeBlock(text);
  if (!isForHtml && isJson(text) && is.sample) return codeBlock(text, "json");
  if (isHtmlProse(text) || (isForHtml && /<[a-z][^<>]*>/i.test(text))) return richText(text);
  if (isBlob(text)) return isForced ? codeBlock(text) : "";
  if (hasUnsafeScheme(text) && (!/\s/.test(text) || is.address)) return "";
  if (isImageUrl(text)) return markdownImage(pairedText ?? "", text);
  if (pairedText) return markdownLink(pairedText, mapUrl(text));
  if (isUrl(text))
    return text.startsWith("http") ? markdownLink("", mapUrl(text)) : escapeMarkdown(mapUrl(text));
  return paragraphs(escapeInline(text.replace(DATA_URI, "")));
}

/** True for every value that `renderValue` might read as HTML although its field is not rich text. */
export function mayHoldHtml(value: unknown, depth = CUSTOM_DEPTH): boolean {
  if (typeof value === "string") return /<[a-z]/i.test(value);
  if (typeof value !== "object" || value === null || depth === 0 || isDocument(value)) return false;
  return Object.values(value).some((inner) => mayHoldHtml(inner, depth - 1));
}

function isHtmlProse(text: string): boolean {
  return HTML_PROSE.test(text) && text.endsWith(">");
}

function isJson(text: string): boolean {
  return /^(?:\{\s*"|\[\s*[{"])/.test(text) && /[\]}]$/.test(text);
}

/** JSON, encoded bytes, or the UID of an entry or an asset. */
function isBlob(text: string): boolean {
  return isJson(text) || /^blt[\da-f]{16}$/.test(text) || (text.length > 200 && !/[^\w+/=-]/.test(text));
}

/** Of a custom field's JSON, only rich text, HTML and key-value pairs are content. */
function proseIn(value: unknown, richText: Renderers["richText"], depth: number): string {
  if (isDocument(value) || (typeof value === "string" && isHtmlProse(value.trim()))) return richText(value);
  if (typeof value !== "object" || value === null || depth === 0) return "";
  if (isRecord(value) && firstText(value.key) && firstText(value.value) && Object.keys(value).length === 2) {
    return escapeMarkdown(`${value.key}: ${value.value}`.replace(DATA_URI, ""));
  }
  return Object.values(value)
    .map((inner) => proseIn(inner, richText, depth - 1))
    .filter(Boolean)
    .join("\n\n");
}
