import { humanize, isSpecific } from "../fields/names.ts";
import { fieldLabel } from "../fields/units.ts";
import { escapeMarkdown } from "../markdown/escape.ts";
import { markdownImage, markdownLink } from "../markdown/links.ts";
import { altText, isImage } from "../rich-text/assets.ts";
import type { Values } from "../types.ts";
import { firstText, isRecord, listOf } from "../values.ts";
import { type FieldValue, isFormatted } from "./field-values.ts";
import { joinValues, labelled, type Part } from "./parts.ts";
import { type Renderers, renderValue } from "./text.ts";

const MAX_FACT_LENGTH = 80;

/** Any field that holds no other fields or entries. */
export function renderLeaf(value: FieldValue, renderers: Renderers): Part[] {
  const records = value.items.filter(isRecord);
  switch (value.field.data_type) {
    case "taxonomy":
      return renderTerms(records);
    case "file":
      return renderFiles(value, records);
    case "link": {
      const links = records.map((link) =>
        markdownLink(firstText(value.text, link.title), renderers.mapUrl(firstText(link.href))),
      );
      const markdown = joinValues(links.filter(Boolean));
      const saysItself = value.text || markdown.toLowerCase().includes(value.label.toLowerCase());
      return [{ markdown: labelled(saysItself ? "" : value.label, markdown).markdown }];
    }
    default: {
      const markdown = joinValues(
        value.items.map((item) => renderValue(value, item, renderers)).filter(Boolean),
      );
      const label = value.label || (needsLabel(value, markdown) ? fieldLabel(value.field) : "");
      return [label && !value.text ? labelled(label, markdown) : { markdown, isProse: true }];
    }
  }
}

/** However generic its name looks, a number, a choice or the "12%" of `alcohol_content` means nothing alone. */
function needsLabel({ field, words }: FieldValue, markdown: string): boolean {
  if (field.enum || /^(?:number|boolean|isodate)$/.test(field.data_type)) return true;
  if (isFormatted(field) || markdown.includes("\n")) return false;
  return markdown.length <= MAX_FACT_LENGTH && (isSpecific(words) || words.join() === "code");
}

function renderFiles(value: FieldValue, assets: Values[]): Part[] {
  if (value.is.icon && !value.text && !value.isForced) return [];
  let label = "";
  const files = assets.map((asset, index) => {
    const url = firstText(asset.url);
    const text = index === 0 ? value.text : undefined;
    if (!url) return "";
    if (isImage(firstText(asset.content_type), url))
      return markdownImage(firstText(text, altText(asset), value.label), url);
    label = value.label;
    const link = markdownLink(firstText(text, asset.title, asset.filename), url);
    return `${link} ${escapeMarkdown(firstText(asset.description))}`.trim();
  });
  return [{ markdown: labelled(label, joinValues([...new Set(files)].filter(Boolean))).markdown }];
}

/** One line for each taxonomy. */
function renderTerms(terms: Values[]): Part[] {
  const byTaxonomy = new Map<string, string[]>();
  for (const term of terms) {
    const taxonomy = humanize(firstText(term.taxonomy_uid));
    const names = byTaxonomy.get(taxonomy) ?? [];
    const fromUid = humanize(firstText(term.term_uid)).replace(/ ./g, (initial) => initial.toUpperCase());
    // So that a search for "Europe" finds a page about Paris.
    const ancestors = listOf(term.ancestors).join(", ");
    names.push(firstText(term.name, fromUid) + (ancestors && ` (${ancestors})`));
    byTaxonomy.set(taxonomy, names);
  }
  return Array.from(byTaxonomy, ([taxonomy, names]) => labelled(taxonomy, escapeMarkdown(names.join(", "))));
}
