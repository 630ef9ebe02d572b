import type { ContentType, Entry, Field } from "@contentstack-webmcp/cda-queries";
import { isHeading, isSeoName, type Name, nameOf } from "../fields/names.ts";
import { withoutHeadings } from "../markdown/outline.ts";
import { markdownToText } from "../markdown/plain-text.ts";
import { withoutPictures } from "../markdown/read-links.ts";
import { truncate } from "../truncate.ts";
import type { EntrySummary, Parsers, SummaryOptions } from "../types.ts";
import { checkDepth, firstText, oneLine } from "../values.ts";
import { rootContext, typeOf } from "./context.ts";
import {
  type FieldSet,
  type FieldValue,
  fieldSetOfEntry,
  fieldSetsIn,
  fieldValuesOf,
  isContainer,
  isFormatted,
  readName,
} from "./field-values.ts";
import { renderersIn } from "./fields.ts";
import { checkEntry } from "./page.ts";
import { isUrl, type Renderers, renderValue } from "./text.ts";

/** Where a description comes from, best first. */
const SOURCES = ["summary", "seo", "subtitle", "body", "other"] as const;
type Source = (typeof SOURCES)[number];

/** A shorter text, such as "Home page", gives way to a longer one from a later source. */
const TELLING_LENGTH = 30;
const BODY_FIELDS = 2;

export function summarize(entry: Entry, options: SummaryOptions, parsers: Parsers): EntrySummary {
  checkEntry(entry);
  const { maxLength = 160 } = options;
  const context = rootContext(entry, options, parsers);
  const title = oneLine(context.title);
  const set = fieldSetOfEntry(entry, options.contentType ?? typeOf(entry, options), parsers);
  const candidates = [...textFields(set, parsers, 0)];
  let description = "";
  for (const source of SOURCES) {
    if (description.length >= TELLING_LENGTH || (description && source === "other")) break;
    const fields = candidates.filter((candidate) => candidate.source === source).map(({ value }) => value);
    const wanted = source === "body" || source === "other" ? maxLength : TELLING_LENGTH;
    const text = readText(fields, title, wanted, renderersIn(context, 0));
    if (!description || text.length >= TELLING_LENGTH) description = text;
  }
  const url = firstText(entry.url);
  return { title, ...(url && { url }), description: truncate(description, maxLength) };
}

/**
 * The top-level fields that `entryToSummary` needs, so that a list can fetch only those. A body field
 * is among them only when the type has nothing shorter.
 *
 * @example
 * summaryFields(article); // ["title", "url", "summary", "seo"]
 */
export function summaryFields({ schema }: ContentType): string[] {
  const naming = schema.filter(({ uid }) => uid === "title" || uid === "url");
  const fields = schema.filter((field) => !naming.includes(field));
  const from = (...sources: Source[]): Field[] =>
    fields.filter((field) =>
      sourcesIn(field, undefined, false, 0).some((source) => sources.includes(source)),
    );
  const short = from("summary", "seo", "subtitle");
  const long = [...new Set([...from("body"), ...from("other")])].slice(0, BODY_FIELDS);
  return [...naming, ...(short.length > 0 ? short : long)].map(({ uid }) => uid);
}

function sourcesIn(field: Field, parent: Name | undefined, inSeo: boolean, depth: number): Source[] {
  checkDepth(depth);
  if (field.options?.show === false) return [];
  const name = nameOf(field);
  const isSeo = inSeo || isSeoName(name, parent);
  if (!isContainer(field)) return [sourceOf(field, isSeo, depth) ?? []].flat();
  const inner = field.schema ?? field.blocks?.flatMap((block) => block.schema ?? []);
  if (!inner) return [isSeo ? "seo" : "body"];
  // SEO inside modular blocks is no reason to fetch them all.
  const sources = inner.flatMap((child) => sourcesIn(child, name, isSeo, depth + 1));
  return field.blocks ? sources.filter((source) => source !== "seo") : sources;
}

function sourceOf(field: Field, isSeo: boolean, depth: number): Source | undefined {
  const name = readName(field);
  const { is, label } = name;
  if (field.enum || (field.extension_uid && !isFormatted(field)) || !/^(?:text|json)$/.test(field.data_type))
    return undefined;
  if (isSeo) return is.summary ? "seo" : undefined;
  if (is.aside) return undefined;
  if (depth === 0 && is.summary) return "summary";
  if (depth === 0 && is.subtitle) return "subtitle";
  return (label && !isFormatted(field)) || isHeading(name) ? "other" : "body";
}

function* textFields(
  set: FieldSet,
  parsers: Parsers,
  depth: number,
): Generator<{ value: FieldValue; source: Source }> {
  checkDepth(depth);
  for (const value of fieldValuesOf(set)) {
    const source = sourceOf(value.field, value.isSeo, depth);
    if (source) yield { value, source };
    if (!isContainer(value.field)) continue;
    for (const inner of fieldSetsIn(value, set.role, parsers)) yield* textFields(inner, parsers, depth + 1);
  }
}

/** Reads on until there is enough, skipping headings, images and whatever repeats the title. */
function readText(fields: FieldValue[], title: string, wanted: number, renderers: Renderers): string {
  let text = "";
  for (const value of fields) {
    for (const item of value.items) {
      if (text.length >= wanted) return text;
      if (typeof item === "string" && isUrl(item)) continue;
      const markdown = renderValue(value, item, renderers);
      const prose = withoutPictures(withoutHeadings(markdown));
      const piece = oneLine(markdownToText(prose));
      if (piece.toLowerCase() === title.toLowerCase() || text.includes(piece)) continue;
      // A short description often opens the long one.
      text = piece.startsWith(`${text} `) ? piece : `${text} ${piece}`.trim();
    }
  }
  return text;
}
