import { escapeMarkdown, heading, listItem, startsBlock } from "../markdown/escape.ts";
import { demoteHeadings, hasHeading, splitSections } from "../markdown/outline.ts";

/** The markdown of a field. A fact is one labelled line, which can be moved or joined with others. */
export interface Part {
  markdown: string;
  isFact?: boolean;
  /** Set on the running text of a single field, which has no label. */
  isProse?: boolean;
}

/** Headings are written as if directly below the page's title; each level of nesting moves them down. */
const TOP_LEVEL = 2;
const MAX_LISTED_FIELDS = 12;
/** A line as `labelled` writes it. */
const FACT = /^[^\s:|>![-][^\n:]{0,40}:(?: |\n- )/m;

export function joinBlocks(blocks: string[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** Facts move above the first heading, since they belong to the whole and not to its last section. */
export function joinParts(parts: Part[]): string {
  const firstSection = parts.findIndex((part) => !part.isFact && hasHeading(part.markdown));
  const isLate = (part: Part, index: number): boolean =>
    firstSection >= 0 && index >= firstSection && !part.isFact;
  const ordered = [...parts.filter((part, index) => !isLate(part, index)), ...parts.filter(isLate)];
  return joinBlocks(ordered.map((part) => demoteHeadings(part.markdown, TOP_LEVEL)));
}

export function section(title: string, body: string): string {
  if (!title) return body;
  return joinBlocks([heading(TOP_LEVEL, escapeMarkdown(title)), subordinate(body)]);
}

export function subordinate(markdown: string): string {
  return demoteHeadings(markdown, TOP_LEVEL + 1);
}

/** Whether markdown is a single line that can follow a label or a bullet. */
export function isLine(markdown: string): boolean {
  return !markdown.includes("\n") && !startsBlock(markdown);
}

export function bullets(items: string[]): string {
  return items.map((item) => listItem("- ", item)).join("\n");
}

/** Puts a label before a line, or above anything longer. */
export function labelled(label: string, markdown: string): Part {
  if (!label || !markdown) return { markdown };
  const name = escapeMarkdown(`${label}:`);

  // After a label, the text no longer starts a line.
  if (isParagraph(markdown))
    return { markdown: `${name} ${markdown.replace(/^(\d+)\\(?=[.)])|^\\(?=[-+#>])/, "$1")}`, isFact: true };
  return { markdown: `${name}${markdown.startsWith("- ") ? "\n" : "\n\n"}${markdown}` };
}

/** The values of one field: a few words share a line, longer lines make a list. */
export function joinValues(values: string[]): string {
  if (values.length < 2 || !values.every(isLine)) return joinBlocks(values);
  return values.every((value) => value.length <= 30 && !value.includes(","))
    ? values.join(", ")
    : bullets(values);
}

/** An entry inside a page. A few short fields, or any facts, go below its name, which shows whose they are. */
export function inlineEntry(label: string, name: string, body: string): string {
  const lead = labelled(label.toLowerCase() === name.toLowerCase() ? "" : label, name).markdown;
  if (!lead || !body) return lead || body;
  const blocks = body.split("\n\n", MAX_LISTED_FIELDS + 1);
  if (blocks.length <= MAX_LISTED_FIELDS && blocks.every(isParagraph)) return `${lead}\n${bullets(blocks)}`;
  const firstHeading = splitSections(body)[0]?.start;
  if (!FACT.test(body.slice(0, firstHeading))) return joinBlocks([lead, body]);
  if (firstHeading !== undefined) return joinBlocks([heading(TOP_LEVEL, lead), subordinate(body)]);
  return `${lead}\n${bullets(splitAtParagraphs(body))}`;
}

/** A list or a table stays with the paragraph above it. Code may hold blank lines, so it is not split. */
function splitAtParagraphs(markdown: string): string[] {
  return /```|~~~/.test(markdown) ? [markdown] : markdown.split(/\n\n(?![\s|>-]|\d+\. )/);
}

function isParagraph(markdown: string): boolean {
  return isLine(markdown.replaceAll("  \n", " "));
}
