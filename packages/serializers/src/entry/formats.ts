import type { ContentType, Entry, Field } from "@contentstack-webmcp/cda-queries";
import type { Values } from "../types.ts";
import { blockUid, isRecord, listOf, own } from "../values.ts";
import { isContainer } from "./field-values.ts";
import { mayHoldHtml } from "./text.ts";

type Format = "html" | "markdown";

const NO_TEXT = new Set(["file", "link", "taxonomy"]);

/** The formats that need a parser, in these entries and in all that they refer to or embed. */
export function formatsIn(entries: Entry[], contentTypes: ContentType[]): Set<Format> {
  const formats = new Set<Format>();
  const schemas = new Map<unknown, Field[]>(contentTypes.map(({ uid, schema }) => [uid, schema]));
  // A map visits what is added while it is iterated, and each key once, so cycles and deep nesting are safe.
  const queue = new Map<Values, Field[] | undefined>();
  const add = (values: unknown, schema: Field[] | undefined): void => {
    if (isRecord(values)) queue.set(values, schema);
  };
  const addEntry = (entry: unknown): void => {
    if (isRecord(entry)) add(entry, schemas.get(entry._content_type_uid));
  };
  const addBlock = (field: Field, item: Values): void => {
    const uid = blockUid(item);
    add(item[uid], field.blocks?.find((block) => block.uid === uid)?.schema);
  };

  entries.forEach(addEntry);
  for (const [values, schema] of queue) {
    if (isRecord(values._embedded_items)) Object.values(values._embedded_items).flat().forEach(addEntry);
    for (const field of schema ?? []) {
      for (const item of listOf(own(values, field.uid))) {
        if (item === "" || NO_TEXT.has(field.data_type)) continue;
        if (field.data_type === "reference") addEntry(item);
        else if (field.data_type === "blocks" && isRecord(item)) addBlock(field, item);
        else if (isContainer(field)) add(item, field.schema);
        else if (field.field_metadata?.markdown) formats.add("markdown");
        else if (field.field_metadata?.allow_rich_text || mayHoldHtml(item)) formats.add("html");
      }
    }
  }
  return formats;
}
