import type { Entry, RichTextNode } from "@contentstack-webmcp/cda-queries";
import { BlockWriter } from "../markdown/block-writer.ts";
import { card } from "../markdown/cards.ts";
import { destination, linkAround, markdownImage, markdownLink } from "../markdown/links.ts";
import { firstText, oneLine } from "../values.ts";
import { altText, isImage } from "./assets.ts";
import { attribute, childContext, childrenOf, type NodeContext, type Write } from "./nodes.ts";

function isEntryEmbed(node: RichTextNode): boolean {
  return node.type === "reference" && (node.attrs?.type === "entry" || attribute(node, "entry-uid") !== "");
}

function embeddedItem(node: RichTextNode, context: NodeContext): Entry | undefined {
  return context.host.embedded?.get(attribute(node, "entry-uid", "asset-uid"));
}

/** A missing entry is hidden or unpublished, and the node may hold a copy of its text. */
export function isHiddenEmbed(node: RichTextNode, context: NodeContext): boolean {
  return isEntryEmbed(node) && attribute(node, "display-type") !== "link" && !embeddedItem(node, context);
}

/** A link around the node's content, or around `fallback` when it has none. */
export function writeLink(
  node: RichTextNode,
  url: string,
  context: NodeContext,
  write: Write,
  fallback = "",
): void {
  const { writer } = context;
  if (writer.inLink || !destination(url)) {
    write(childrenOf(node), childContext(context));
    return;
  }
  const content = new BlockWriter("link");
  write(childrenOf(node), childContext(context, content));
  const markdown = content.take();
  const text = oneLine(markdown);
  if (markdown.trimStart() !== markdown) writer.text(" ", 0);
  writer.markup(text ? linkAround(text, url) : fallback && markdownLink(fallback, url));
  if (text && markdown.trimEnd() !== markdown) writer.text(" ", 0);
}

function writeNamedLink(name: string, url: string, { writer, marks }: NodeContext, facts?: string): void {
  if (writer.inLink || !destination(url)) writer.text(oneLine(name), marks);
  // A heading names its section, and that name should not change with a price.
  else writer.markup(card(markdownLink(name, url), writer.kind === "heading" ? "" : facts));
}

/** Where a page loads media lazily, `src` holds only a placeholder. */
function sourceOf(node: RichTextNode): string {
  const source = attribute(node, "asset-link", "data-src", "data-lazy-src", "data-original", "url", "src");
  if (destination(source) || node.type === "source") return source;
  return /^\S*[^\s,]/.exec(attribute(node, "data-srcset", "srcset"))?.[0] ?? "";
}

export function writeImage(node: RichTextNode, context: NodeContext, write: Write, asset?: Entry): void {
  const { writer } = context;
  const url = firstText(asset?.url) || sourceOf(node);
  const alt = attribute(node, "asset-alt", "alt", "aria-label") || altText(asset ?? {});
  const link = writer.inLink ? "" : context.host.mapUrl(attribute(node, "anchorLink", "link"));
  if (destination(url)) writer.markup(linkAround(markdownImage(alt, url), link));
  else writeNamedLink(alt, link, context);
  writeCaption(node, context, write);
}

function writeCaption(node: RichTextNode, context: NodeContext, write: Write): void {
  const caption = attribute(node, "asset-caption", "caption");
  if (caption) {
    context.writer.endParagraph();
    context.writer.text(caption, context.marks);
    context.writer.endParagraph();
  }
  // An HTML embed repeats its image and its caption as children.
  const isRepeat = (child: RichTextNode): boolean =>
    child?.type === "img" || child?.type === "a" || (caption !== "" && child?.type === "figcaption");
  const isWrapper = (child: RichTextNode): boolean => child?.type === "div" || child?.type === "figure";
  const children = childrenOf(node).flatMap((child) => (isWrapper(child) ? childrenOf(child) : [child]));
  write(
    children.filter((child) => !isRepeat(child)),
    childContext(context),
  );
}

/** A video, a map or a social post, as a link to its source. */
export function writeFrame(node: RichTextNode, context: NodeContext, write: Write): void {
  writeNamedLink(attribute(node, "title"), sourceOf(node), context);
  // What an HTML player holds besides its sources is a notice for old browsers.
  const isPlayer = /^(?:iframe|video|audio)$/.test(String(node.type));
  const children = childrenOf(node);
  write(
    isPlayer ? children.filter((child) => child?.type === "source").slice(0, 1) : children,
    childContext(context),
  );
}

export function writeReference(
  node: RichTextNode,
  context: NodeContext,
  write: Write,
  isBlock: boolean,
): void {
  const item = embeddedItem(node, context);
  const display = attribute(node, "display-type");
  const title = firstText(item?.title);
  const url = firstText(item?.url);
  if (!isEntryEmbed(node)) writeAsset(node, item, context, write);
  else if (display === "link") writeLink(node, url, context, write, title);
  else if (item && isBlock && display !== "inline" && !context.writer.isLine) {
    context.writer.block(context.host.renderEmbedded(item, context.depth + 1));
  } else writeNamedLink(title, url, context, item && context.host.cardFacts(item));
}

function writeAsset(node: RichTextNode, asset: Entry | undefined, context: NodeContext, write: Write): void {
  const url = firstText(asset?.url) || attribute(node, "asset-link", "href", "src");
  const name = firstText(asset?.title, attribute(node, "asset-alt", "asset-name"), asset?.filename);
  if (/^(?:link|download)$/.test(attribute(node, "display-type")))
    writeLink(node, url, context, write, name || url);
  else if (isImage(firstText(asset?.content_type, attribute(node, "asset-type")), url)) {
    writeImage(node, context, write, asset);
  } else {
    writeNamedLink(name, url, context);
    writeCaption(node, context, write);
  }
}
