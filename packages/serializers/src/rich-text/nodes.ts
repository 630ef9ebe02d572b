import type { Entry, RichTextNode } from "@contentstack-webmcp/cda-queries";
import { BlockWriter, type WriterKind } from "../markdown/block-writer.ts";
import type { SerializerOverrides } from "../types.ts";
import { firstText, isRecord } from "../values.ts";

/** What rich text needs from the entry around it. */
export interface RichTextHost {
  overrides?: SerializerOverrides["nodes"];
  /** The entries and assets that are there to be shown, by UID. */
  embedded?: Map<unknown, Entry>;
  /** The markdown of an entry that is embedded as a block. */
  renderEmbedded(entry: Entry, depth: number): string;
  /** What follows the link to an embedded page, as plain text. */
  cardFacts(entry: Entry): string | undefined;
  /** Where a link that an editor wrote should lead. */
  mapUrl(url: string): string;
}

/** The writer that a node writes to, and what the node inherits. */
export interface NodeContext {
  writer: BlockWriter;
  marks: number;
  depth: number;
  host: RichTextHost;
}

/** Writes nodes. Lists, tables and embeds get it as an argument, which avoids an import cycle. */
export type Write = (nodes: RichTextNode[], context: NodeContext) => void;

export function childrenOf(node: RichTextNode): RichTextNode[] {
  return Array.isArray(node.children) ? node.children : [];
}

/** The first of these attributes that is set, on the node or among those kept from an HTML import. */
export function attribute(node: RichTextNode, ...names: string[]): string {
  for (const attrs of [node.attrs, node.attrs?.["redactor-attributes"]]) {
    if (!isRecord(attrs)) continue;
    for (const name of names) {
      const value = attrs[name];
      const text = typeof value === "number" ? String(value) : firstText(value);
      if (text) return text;
    }
  }
  return "";
}

/** The markdown of nodes on their own, such as the content of a heading or a list item. */
export function renderApart(
  nodes: RichTextNode[],
  kind: WriterKind,
  context: NodeContext,
  write: Write,
): string {
  const writer = new BlockWriter(kind);
  write(nodes, childContext(context, writer));
  return writer.finish();
}

/** The children of a node use its writer, unless another is given. */
export function childContext(context: NodeContext, writer = context.writer): NodeContext {
  return { writer, marks: context.marks, depth: context.depth + 1, host: context.host };
}
