import type { ContentType, Entry } from "@contentstack-webmcp/cda-queries";
import { humanize, isSpecific, labelOf, namesTopic } from "../fields/names.ts";
import { card } from "../markdown/cards.ts";
import { escapeMarkdown } from "../markdown/escape.ts";
import { destination, markdownLink } from "../markdown/links.ts";
import { hasHeading } from "../markdown/outline.ts";
import { markdownToText } from "../markdown/plain-text.ts";
import { withoutPictures } from "../markdown/read-links.ts";
import { renderRichText } from "../rich-text/render.ts";
import type { Values } from "../types.ts";
import { checkDepth, firstText, isRecord, own } from "../values.ts";
import { type EntryContext, entryContext, identityOf, isLinked, titleOf, typeOf } from "./context.ts";
import {
  type FieldSet,
  type FieldValue,
  fieldSetOfEntry,
  fieldSetsIn,
  fieldValuesOf,
  isContainer,
  shortText,
} from "./field-values.ts";
import { renderLeaf } from "./leaves.ts";
import {
  labelLookalikes,
  pairAltTexts,
  pairLinkTexts,
  pairValue,
  type SetKind,
  takeHeading,
} from "./pairs.ts";
import {
  bullets,
  inlineEntry,
  isLine,
  joinBlocks,
  joinParts,
  joinValues,
  labelled,
  type Part,
  section,
  subordinate,
} from "./parts.ts";
import { isSameText, withoutRepeats } from "./repeats.ts";
import { collectSeo } from "./seo.ts";
import type { Renderers } from "./text.ts";

/** The fields of an entry, a group or a block, with its heading set apart. */
interface Content {
  title: string;
  parts: Part[];
}

export function renderersIn(context: EntryContext, depth: number): Renderers {
  const { options, parsers } = context;
  const mapUrl = (url: string): string => (options.mapUrl && destination(url) ? options.mapUrl(url) : url);
  const host = {
    overrides: options.nodes,
    embedded: context.embedded,
    mapUrl,
    cardFacts: (entry: Entry) => cardFactsOf(entry, context),
    renderEmbedded(entry: Entry, at: number): string {
      const label = typeOf(entry, options)?.title ?? humanize(firstText(entry._content_type_uid));
      const { name, body } = renderTarget(entry, context, at);
      return isLinked(entry, options) ? name : inlineEntry(label, name, subordinate(body));
    },
  };
  const richText = (source: Values | string): string =>
    renderRichText(typeof source === "string" ? parsers.parseHtml(source) : source, host, depth);
  return {
    richText,
    markdown: (source) => richText(parsers.markdownToHtml(source)),
    mapUrl,
    locale: context.locale,
    timeZone: options.timeZone,
  };
}

/** All that follows an entry's title. */
export function renderEntry(
  entry: Values,
  type: ContentType | undefined,
  context: EntryContext,
  depth: number,
): string {
  const uid = type?.uid ?? firstText(entry._content_type_uid);
  context.shown.add(identityOf(entry));
  return overridden(own(context.options.entries, uid), entry as Entry, () => {
    const { title, parts } = renderFieldSet(
      fieldSetOfEntry(entry, type, context.parsers),
      context,
      depth,
      "entry",
    );
    if (depth > 0) return section(title, joinParts(parts));
    // A page's own headline heads all of it, so it would be no use as a section.
    return joinBlocks([escapeMarkdown(title), joinParts(parts)]);
  });
}

/** Renders the default at most once: a second time, its inline entries would count as already shown. */
function overridden<T>(
  override: ((value: T, helpers: { render(): string }) => string | undefined) | undefined,
  value: T,
  renderDefault: () => string,
): string {
  let markdown: string | undefined;
  const render = (): string => (markdown ??= renderDefault());
  return override?.(value, { render }) ?? render();
}

function renderFieldSet(set: FieldSet, context: EntryContext, depth: number, kind: SetKind): Content {
  checkDepth(depth);
  const fields = fieldValuesOf(set);
  collectSeo(fields, context);
  pairAltTexts(fields);
  pairLinkTexts(fields, (entry) => isLinked(entry, context.options));
  pairValue(fields);
  let title = takeHeading(fields, kind);
  labelLookalikes(fields);
  const names = fields.map(({ words }) => words);

  function renderField(value: FieldValue): Part[] {
    const { field, words } = value;
    const label = isSameText(value.label, title) ? "" : value.label;
    if (value.items.length === 0 || (kind === "entry" && repeatsTitle(value, context.title))) return [];
    if (field.data_type === "reference") return [renderReferences(value, context, depth + 1)];
    if (!isContainer(field)) {
      const leaf = namesTopic(words, names, set.words) ? { ...value, label: labelOf(field) } : value;
      const parts = renderLeaf(leaf, renderersIn(context, depth));
      return parts.map((part) => tidy(part, leaf, title || context.title, depth));
    }
    const sets = fieldSetsIn(value, set.role, context.parsers);
    if (field.data_type === "blocks") return sets.map((block) => renderBlock(block, context, depth + 1));
    const contents = sets.map((inner) =>
      renderFieldSet(inner, context, depth + 1, field.multiple ? "item" : "group"),
    );
    const [first] = contents;
    if (!first || field.multiple) return [withLabel(label, renderItems(contents), depth)];
    // A group that is only the header of its block gives the block its heading.
    if (!title && kind !== "entry" && value.is.headerGroup) {
      title = first.title;
      return first.parts;
    }
    const namesFacts = isSpecific(words) && first.parts.every((part) => part.isFact);
    return renderGroup(namesFacts ? labelOf(field) : label, first, depth);
  }

  const parts = withoutRepeats(fields.flatMap(renderField).filter((part) => part.markdown));
  // A banner often repeats the entry's title.
  const isRepeat = (kind !== "item" || set.is.layout) && isSameText(title, context.title);
  return { title: isRepeat ? "" : title, parts };
}

function repeatsTitle(value: FieldValue, title: string): boolean {
  const isName = !value.label || value.is.ownName === true;
  return isName && !value.isForced && title !== "" && isSameText(shortText(value), title);
}

/** Drops a first heading that repeats the one above it, and makes a long field with a label a section. */
function tidy(part: Part, value: FieldValue, title: string, depth: number): Part {
  const opening = /^#{1,6} [^\n]*\n*/.exec(part.markdown)?.[0];
  if (opening && isSameText(markdownToText(opening), title)) {
    return { ...part, markdown: part.markdown.slice(opening.length) };
  }
  const label = `${escapeMarkdown(`${value.label}:`)}\n`;
  if (!value.label || value.items.length > 1 || !part.markdown.startsWith(label)) return part;
  return withLabel(value.label, part.markdown.slice(label.length).replace(/^\n/, ""), depth);
}

function withLabel(label: string, markdown: string, depth: number): Part {
  const isSection = label && depth === 0 && markdown.includes("\n");
  return isSection ? { markdown: section(label, markdown) } : labelled(label, markdown);
}

function renderGroup(label: string, { title, parts }: Content, depth: number): Part[] {
  if (title) return [{ markdown: section(title, joinParts(parts)) }];
  // Parts that leave their group are not compared with the fields outside it.
  if (!label || parts.every((part) => !withoutPictures(part.markdown))) {
    return parts.map(({ markdown, isFact }) => ({ markdown, isFact }));
  }
  if (!parts.every((part) => part.isFact)) return [withLabel(label, joinParts(parts), depth)];
  return [{ ...labelled(label, bullets(parts.map((part) => part.markdown))), isFact: true }];
}

/** Items of one line each, such as links or rows of facts, make a list. */
function renderItems(contents: Content[]): string {
  const filled = contents.filter(({ title, parts }) => title || parts.length > 0);
  const isRow = ({ title, parts }: Content): boolean =>
    parts.every((part) => isLine(part.markdown)) &&
    parts.filter((part) => !part.isFact).length <= (title ? 0 : 2);
  if (filled.length > 1 && filled.every(isRow)) {
    const row = ({ title, parts }: Content): string =>
      [escapeMarkdown(title), ...parts.map((part) => part.markdown)].filter(Boolean).join("; ");
    return bullets(filled.map(row));
  }
  const items = filled.map(({ title, parts }) => section(title, joinParts(parts)));
  // With no headings, only bullets show which item a fact belongs to.
  const needsBullets = items.length > 1 && !items.some(hasHeading) && filled.some(hasFacts);
  return needsBullets ? bullets(items) : joinBlocks(items);
}

function hasFacts({ parts }: Content): boolean {
  return parts.some((part) => part.isFact);
}

function renderBlock(block: FieldSet, context: EntryContext, depth: number): Part {
  const markdown = overridden(own(context.options.blocks, block.uid), block.values, () => {
    const content = renderFieldSet(block, context, depth, "item");
    // Without a heading of their own, facts would seem to belong to the block before.
    const label = block.label || (hasFacts(content) && isSpecific(block.words) ? humanize(block.uid) : "");
    if (content.title || content.parts.length < 2 || !label)
      return joinParts(renderGroup(label, content, depth));
    return section(label, joinParts(content.parts));
  });
  return { markdown };
}

function renderReferences(value: FieldValue, context: EntryContext, depth: number): Part {
  const entries = value.items.filter(isRecord);
  if (value.text && entries[0]) return { markdown: linkTo(entries[0], value.text, context) };
  const targets = entries.map((entry) => renderTarget(entry, context, depth));
  const label = labelOf(value.field);
  if (targets.some(({ body }) => body)) {
    return { markdown: joinBlocks(targets.map(({ name, body }) => inlineEntry(label, name, body))) };
  }
  const names = joinValues(targets.map(({ name }) => name).filter(Boolean));
  return { markdown: labelled(isSpecific(value.words) ? label : "", names).markdown };
}

function cardFactsOf(entry: Values, { options }: EntryContext): string | undefined {
  return isLinked(entry, options) ? options.cardFacts?.(entry as Entry) : undefined;
}

function linkTo(entry: Values, text: string, context: EntryContext): string {
  return card(markdownLink(text, firstText(entry.url)), cardFactsOf(entry, context));
}

/** A referenced or embedded entry: its title, linked if it has a URL, and its fields if it shows inline. */
function renderTarget(entry: Values, context: EntryContext, depth: number): { name: string; body: string } {
  const { options, shown } = context;
  const name = linkTo(entry, titleOf(entry), context);
  if (isLinked(entry, options) || shown.has(identityOf(entry))) return { name, body: "" };
  return {
    name,
    body: renderEntry(entry, typeOf(entry, options), entryContext(entry, context), depth),
  };
}
