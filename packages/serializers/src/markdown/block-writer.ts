import { oneLine } from "../values.ts";
import { escapeLineStart } from "./escape.ts";
import { BOLD, InlineWriter } from "./inline-writer.ts";

/** `item` keeps a sublist tight; `heading`, `line` and `link` have no room for blocks. */
export type WriterKind = "blocks" | "item" | "heading" | "line" | "link";

/** Collects inline content and finished blocks in reading order. */
export class BlockWriter extends InlineWriter {
  readonly isLine: boolean;
  private blocks = "";
  private afterTask = false;

  constructor(readonly kind: WriterKind) {
    // A heading is bold already.
    super(kind === "link", kind === "heading" ? BOLD : 0);
    this.isLine = kind !== "blocks" && kind !== "item";
  }

  /** Ends the paragraph. On a single line, the break becomes a space in the end. */
  endParagraph(): void {
    if (this.isLine) this.text("\n", 0);
    else if (this.isEmpty) return;
    else this.append(this.isPlain ? escapeLineStart(this.take().trim()) : paragraphs(this.take()), false);
  }

  block(markdown: string, isTask = false): void {
    this.endParagraph();
    if (!this.isLine) {
      this.append(markdown, isTask);
      return;
    }
    this.markup(markdown);
    this.endParagraph();
  }

  finish(): string {
    if (this.isLine) return this.isPlain ? this.take().trim() : oneLine(this.take());
    this.endParagraph();
    return this.blocks;
  }

  private append(markdown: string, isTask: boolean): void {
    if (markdown === "") return;
    if (this.blocks !== "") {
      const isTight = (isTask && this.afterTask) || (this.kind === "item" && /^(?:-|1\.) /.test(markdown));
      this.blocks += isTight ? "\n" : "\n\n";
    }
    this.blocks += markdown;
    this.afterTask = isTask;
  }
}

/** Inline markdown as paragraphs: a newline is a line break and a blank line starts a new paragraph. */
export function paragraphs(inline: string): string {
  let markdown = "";
  let separator = "";
  for (const untrimmed of inline.trim().split("\n")) {
    const line = untrimmed.trim();
    if (line) markdown += separator + escapeLineStart(line);
    separator = line ? "  \n" : "\n\n";
  }
  return markdown;
}
