import { oneLine } from "../values.ts";
import { codeSpan, escapeInline, escapeLinkText, isPlainLine } from "./escape.ts";

export const BOLD = 1;
export const ITALIC = 2;
export const STRIKE = 4;
export const CODE = 8;

const STARS = ["", "**", "*", "***"];
const WORD = /[\p{L}\p{N}]/u;
const BOUNDARY = /[\p{Zs}\t\n\p{P}\p{S}]/u;

/** Whether a character may stand outside a delimiter that has punctuation inside it. */
function isBoundary(character: string): boolean {
  return character === "" || character === " " || BOUNDARY.test(character);
}

/**
 * Joins runs of marked text into inline markdown. Neighbours with the same marks merge before they are
 * escaped, and delimiters go only where CommonMark's flanking rules accept them.
 */
export class InlineWriter {
  private markdown = "";
  /** Unmarked text that follows `markdown` and is not escaped yet. */
  private plain = "";
  /** Text with `marks` that follows `plain`. */
  private run = "";
  private marks = 0;
  /** The latest piece of `markdown` or `plain`; reading the end of those would copy them each time. */
  private latest = "";
  private isWordEnded = false;
  /** Whether all that was added is plain text on one line. Most is, and then needs no second reading. */
  protected isPlain = true;

  constructor(
    readonly inLink: boolean,
    private readonly ignoredMarks: number,
  ) {}

  text(text: string, allMarks: number): void {
    if (text === "") return;
    this.separate(text);
    // Strikethrough changes the meaning, so no other mark may get in its way.
    const marks = allMarks & STRIKE || allMarks & ~this.ignoredMarks;
    if (marks !== this.marks) {
      this.closeRun(text.charAt(0));
      this.marks = marks;
    }
    this.isPlain &&= isPlainLine(text);
    if (marks === 0) this.addPlain(text);
    else this.run += text;
  }

  /** Adds finished markdown, such as a link. */
  markup(markdown: string): void {
    if (markdown === "") return;
    this.separate(markdown);
    this.closeRun(markdown.charAt(0));
    this.isPlain = false;
    this.addMarkup(markdown);
  }

  /** Puts a space before what comes next, unless that is a space or ends a clause. */
  endWord(): void {
    this.isWordEnded = true;
  }

  private separate(next: string): void {
    if (!this.isWordEnded) return;
    this.isWordEnded = false;
    if (!this.isEmpty && !/^[\s.,;:!?)]/.test(next)) this.text(" ", 0);
  }

  get lastCharacter(): string {
    return (this.run || this.latest).slice(-1);
  }

  get isEmpty(): boolean {
    return this.latest === "" && this.run === "";
  }

  /** Returns what was added, untrimmed, and starts afresh. */
  take(): string {
    this.isWordEnded = false;
    this.closeRun("");
    if (this.latest === "") return "";
    const markdown = this.markdown + this.escape(this.plain);
    this.markdown = this.plain = this.latest = "";
    this.isPlain = true;
    return markdown;
  }

  /** Whether markup comes last, and ends with the first character of this delimiter. */
  private followsMarkup(delimiter: string): boolean {
    return this.plain === "" && this.markdown !== "" && this.latest.endsWith(delimiter.charAt(0));
  }

  private escape(text: string): string {
    if (this.inLink) return escapeLinkText(text);
    return this.isPlain ? text : escapeInline(text);
  }

  private addPlain(text: string): void {
    if (text === "") return;
    this.plain += text;
    this.latest = text;
  }

  private addMarkup(markdown: string): void {
    let before = this.escape(this.plain);
    if (before.endsWith("!") && markdown[0] === "[") before = `${before.slice(0, -1)}\\!`;
    // Two code spans that touch would read as one longer delimiter.
    if (this.followsMarkup("`") && markdown[0] === "`") before = " ";
    this.markdown += before + markdown;
    this.plain = "";
    this.latest = markdown;
  }

  private closeRun(next: string): void {
    const { run } = this;
    if (run === "") return;
    this.run = "";
    if (this.isPlain) this.addMarked(run, next);
    else this.addMarkedLines(run, next);
  }

  /** Delimiters cannot span lines. */
  private addMarkedLines(text: string, next: string): void {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) this.addPlain("\n");
      this.addMarked(line, next);
    }
  }

  private addMarked(text: string, next: string): void {
    let start = text.length - text.trimStart().length;
    let end = Math.max(start, text.trimEnd().length);
    const previous = start > 0 ? text.charAt(start - 1) : this.latest.slice(-1);
    const touchesBefore = !isBoundary(previous);
    const touchesAfter = !isBoundary(end < text.length ? text.charAt(end) : next);
    // Code has no escapes, and "[`a]: b`](url)" would be read as a link definition.
    const isCode = (this.marks & CODE) !== 0 && !(this.inLink && text.includes("]"));
    // "**Note:**x" is not bold, but "**Note**:x" is.
    while (!isCode && touchesBefore && start < end && !WORD.test(text.charAt(start))) start++;
    while (!isCode && touchesAfter && start < end && !WORD.test(text.charAt(end - 1))) end--;

    this.addPlain(text.slice(0, start));
    const core = text.slice(start, end);
    const delimiter = this.delimiter();
    if (core && isCode) this.addMarkup(codeSpan(oneLine(core)));
    else if (core && delimiter) this.addMarkup(delimiter + this.escape(core) + delimiter);
    else this.addPlain(core);
    this.addPlain(text.slice(end));
  }

  /** Empty where the same character comes just before, since the two would read as another delimiter. */
  private delimiter(): string {
    const delimiter = this.marks === STRIKE ? "~~" : (STARS[this.marks & (BOLD | ITALIC)] ?? "");
    return this.followsMarkup(delimiter) ? "" : delimiter;
  }
}
