import { SEO_LABELS } from "../fields/words.ts";
import { escapeMarkdown } from "../markdown/escape.ts";
import { markdownToText } from "../markdown/plain-text.ts";
import { oneLine } from "../values.ts";
import type { EntryContext } from "./context.ts";
import { type FieldValue, isContainer } from "./field-values.ts";
import { labelled } from "./parts.ts";

/** Sets SEO texts aside and drops what is for crawlers. Other fields, such as an author, stay. */
export function collectSeo(fields: FieldValue[], context: EntryContext): void {
  for (const value of fields) {
    if (!value.isSeo || value.isForced || (isContainer(value.field) && !value.field.multiple)) continue;
    const label = SEO_LABELS.get(value.words.at(-1) ?? "");
    const text = oneLine(value.items.filter((item) => typeof item === "string").join(", "));
    if (label && text) context.seo.push({ label, text });
    if ((label && text) || value.field.data_type === "boolean" || value.is.crawlerData) value.items = [];
  }
}

/** The SEO texts that say something which the page does not. */
export function newSeoTexts(page: string, { seo }: EntryContext): string[] {
  if (seo.length === 0) return [];
  let said = comparable(markdownToText(page));
  return seo.flatMap(({ label, text }) => {
    // "Fares | Acme Travel" only adds the site's name.
    const claims = label === "Keywords" ? text.split(",", 50) : text.split(" | ", 1);
    if (claims.every((claim) => said.includes(comparable(claim)))) return [];
    said += ` ${comparable(text)}`;
    return labelled(label, escapeMarkdown(text)).markdown;
  });
}

function comparable(text: string): string {
  return oneLine(text.toLowerCase().replace(/[.…]/g, ""));
}
