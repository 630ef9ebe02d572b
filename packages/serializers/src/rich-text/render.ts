import type { RichTextNode } from "@contentstack-webmcp/cda-queries";
import { BlockWriter, type WriterKind } from "../markdown/block-writer.ts";
import { codeBlock, heading } from "../markdown/escape.ts";
import { BOLD, CODE, ITALIC, STRIKE } from "../markdown/inline-writer.ts";
import { checkDepth, isRecord, own } from "../values.ts";
import { isHiddenEmbed, writeFrame, writeImage, writeLink, writeReference } from "./embeds.ts";
import { iconName } from "./icons.ts";
import { scripted, writeLeaf } from "./leaves.ts";
import { renderList } from "./list.ts";
import {
  attribute,
  childContext,
  childrenOf,
  type NodeContext,
  type RichTextHost,
  renderApart,
  type Write,
} from "./nodes.ts";
import { applyStyle, isHidden, scriptOf, styleOf } from "./style.ts";
import { renderTable } from "./table.ts";

/** What a type of node means. By default, it only passes its content on. */
interface Element {
  /** Without one, as for an image or an embed, a node is part of a sentence if there is text beside it. */
  display?: "block" | "inline";
  marks: number;
  /** Whether it raises or lowers its text. */
  script?: "sup" | "sub";
  /** The markdown of a block that has a syntax of its own. It is not used where there is only one line. */
  render?(node: RichTextNode, context: NodeContext, write: Write): string;
  write(node: RichTextNode, context: NodeContext, write: Write, isBlock: boolean): void;
}

const TYPES: Record<string, Partial<Element>> = {
  [`doc p div tr td th caption figure figcaption section article aside header footer nav main address dl
    details summary center form fieldset legend option button row column grid-container grid-child`]: {
    display: "block",
  },
  "h1 h2 h3 h4 h5 h6": { display: "block", render: renderHeading },
  "ul ol": { display: "block", render: renderList },
  dt: { display: "inline", write: writeTerm },
  dd: { display: "inline", write: writeDefinition },
  li: { display: "block", write: writeItem },
  "check-list": { display: "block", render: renderTask },
  table: { display: "block", render: renderTable },
  blockquote: { display: "block", render: renderQuote },
  code: { display: "block", render: renderCode, write: writeCode },
  hr: { display: "block", render: renderRule },
  "span u ins mark small big font abbr cite q time var dfn bdi bdo data wbr": { display: "inline" },
  sup: { display: "inline", script: "sup" },
  sub: { display: "inline", script: "sub" },
  "strong b": { display: "inline", marks: BOLD },
  "em i": { display: "inline", marks: ITALIC },
  "s del strike": { display: "inline", marks: STRIKE },
  "inlineCode kbd samp tt": { display: "inline", marks: CODE },
  a: { display: "inline", write: writeAnchor },
  br: { display: "inline", write: (_node, { writer }) => writer.text("\n", 0) },
  "img image": { write: (node, context) => writeImage(node, context, write) },
  reference: { write: writeReference },
  "embed social-embed social-embeds iframe video audio source": { write: writeFrame },
  "script style template head title svg noscript colgroup rp": { write: ignore },
};
const UNKNOWN: Element = {
  display: undefined,
  marks: 0,
  script: undefined,
  render: undefined,
  write: writeContent,
};
const ELEMENTS = new Map<unknown, Element>(
  Object.entries(TYPES).flatMap(([types, element]) =>
    types.split(/\s+/).map((type) => [type, { ...UNKNOWN, ...element }]),
  ),
);

/** JSON rich text, or parsed HTML, as markdown. */
export function renderRichText(source: RichTextNode, host: RichTextHost, depth: number): string {
  const writer = new BlockWriter("blocks");
  write([source], { writer, marks: 0, depth, host });
  return writer.finish();
}

function write(nodes: RichTextNode[], context: NodeContext): void {
  checkDepth(context.depth);
  let inSentence: boolean | undefined;
  for (const node of nodes) {
    if (!isRecord(node)) continue;
    const style = styleOf(node);
    if (isHidden(node, style)) continue;
    if (typeof node.text === "string" && node.children === undefined) {
      writeLeaf(node, node.text, style, context);
    } else {
      const element = elementOf(node);
      if (element.write === writeReference && isHiddenEmbed(node, context)) continue;
      if (!element.display) inSentence ??= nodes.some(isPhrase);
      const isBlock = element.display ? element.display === "block" : !inSentence;
      if (context.host.overrides && writeOverride(node, context, isBlock)) continue;
      writeNode(node, element, style, context, isBlock);
    }
  }
}

function writeNode(
  node: RichTextNode,
  element: Element,
  style: string,
  outer: NodeContext,
  isBlock: boolean,
): void {
  const { writer } = outer;
  const marks = applyStyle(style, outer.marks | element.marks);
  const context = marks === outer.marks ? outer : { ...outer, marks };
  const script = isBlock ? undefined : (scriptOf(style) ?? element.script);
  if (isBlock) writer.endParagraph();
  const icon = iconName(node);
  if (icon) writeIcon(node, icon, outer);
  else if (script) writeScript(node, script, context);
  else if (element.render && !writer.isLine)
    writer.block(element.render(node, context, write), node.type === "check-list");
  else element.write(node, context, write, isBlock);
  if (isBlock) writer.endParagraph();
}

function elementOf(node: RichTextNode): Element {
  return ELEMENTS.get(node.type) ?? UNKNOWN;
}

function isPhrase(node: RichTextNode): boolean {
  if (!isRecord(node)) return false;
  return typeof node.text === "string" ? node.text !== " " : elementOf(node).display === "inline";
}

function writeOverride(node: RichTextNode, context: NodeContext, isBlock: boolean): boolean {
  const override = own(context.host.overrides, String(node.type));
  const markdown = override?.(node, {
    children: () => renderContent(node, context, isBlock ? "blocks" : "line"),
  });
  if (markdown === undefined) return false;
  if (isBlock) context.writer.block(markdown);
  else context.writer.markup(markdown);
  return true;
}

function ignore(): void {}

function writeIcon(node: RichTextNode, name: string, context: NodeContext): void {
  const { writer, marks } = context;
  if (/\S/.test(writer.lastCharacter)) writer.text(" ", 0);
  if (node.type === "a") writeAnchor({ ...node, children: [{ text: name }] }, context);
  else writer.text(name, marks);
  writer.endWord();
}

function writeAnchor(node: RichTextNode, context: NodeContext): void {
  writeLink(node, context.host.mapUrl(attribute(node, "url", "href")), context, write);
}

function writeItem(node: RichTextNode, context: NodeContext): void {
  if (context.writer.isLine) context.writer.text("• ", context.marks);
  writeContent(node, context);
}

/** A term leads into its definition, as in "Sunday: Closed". */
function writeTerm(node: RichTextNode, context: NodeContext): void {
  const { writer, depth } = context;
  const term = renderContent(node, context, "line");
  writer.endParagraph();
  if (!term) return;
  writer.markup(term);
  writer.text(/[:?：？]\s*$/.test(textOf(node, depth, context)) ? " " : ": ", 0);
}

function writeDefinition(node: RichTextNode, context: NodeContext): void {
  writeContent(node, context);
  context.writer.endParagraph();
}

function writeCode(node: RichTextNode, context: NodeContext): void {
  context.writer.text(textOf(node, context.depth, context), CODE);
}

function renderCode(node: RichTextNode, context: NodeContext): string {
  const language = /\blang(?:uage)?-(\S+)/.exec(attribute(node, "class"))?.[1];
  return codeBlock(textOf(node, context.depth, context), attribute(node, "language") || language);
}

function renderHeading(node: RichTextNode, context: NodeContext): string {
  return heading(Number(node.type?.[1]), renderContent(node, context, "heading"));
}

function renderQuote(node: RichTextNode, context: NodeContext): string {
  const quote = renderContent(node, context, "blocks");
  return quote && `> ${quote.replaceAll("\n", "\n> ")}`;
}

function renderTask(node: RichTextNode, context: NodeContext): string {
  const task = renderContent(node, context, "line");
  return task && `- [${node.checked || node.attrs?.checked ? "x" : " "}] ${task}`;
}

function renderRule(node: RichTextNode, context: NodeContext): string {
  return `---\n\n${renderContent(node, context, "blocks")}`.trim();
}

function writeScript(node: RichTextNode, script: string, context: NodeContext): void {
  const text = textOf(node, context.depth, context);
  const marked = scripted(script, text, context);
  if (!hasLink(node)) {
    context.writer.text(marked, context.marks);
    return;
  }
  // A footnote's link is kept, so the sign goes before it.
  if (marked !== text) context.writer.text(marked.trimStart().charAt(0), context.marks);
  elementOf(node).write(node, context, write, false);
}

function hasLink(node: RichTextNode): boolean {
  return isRecord(node) && (node.type === "a" || node.type === "reference" || childrenOf(node).some(hasLink));
}

function writeContent(node: RichTextNode, context: NodeContext): void {
  write(childrenOf(node), childContext(context));
}

function renderContent(node: RichTextNode, context: NodeContext, kind: WriterKind): string {
  return renderApart(childrenOf(node), kind, context, write);
}

/** The bare text of a node, with a line for each block in it. */
function textOf(node: RichTextNode, depth: number, context: NodeContext): string {
  checkDepth(depth);
  let text = "";
  let afterBlock = false;
  for (const child of childrenOf(node)) {
    if (!isRecord(child) || elementOf(child).write === ignore) continue;
    if (isHidden(child) || isHiddenEmbed(child, context)) continue;
    const isBlock = elementOf(child).display === "block";
    if (child.type === "br" || (text !== "" && (isBlock || afterBlock))) text += "\n";
    text += typeof child.text === "string" ? child.text : textOf(child, depth + 1, context);
    afterBlock = isBlock;
  }
  return text;
}
