import { isImageFile } from "../rich-text/assets.ts";
import { wordSet } from "../values.ts";
import { mapProse } from "./fences.ts";
import { replaceLinks, withoutPictures } from "./read-links.ts";

const GENERIC_WORDS = wordSet(`image img photo picture pic banner hero logo icon thumbnail cover background
  placeholder untitled default main featured product post section alt text lorem ipsum a an the of for in`);
const FILE_NAME = /^(?:img|dsc|pxl|screen ?shot)[\s_-]*\d|^(?=[!-~]*$)(?:[^_]*_|[^-]*-[^-]*-|\D*\d{5})/i;
/** A longer line is prose, not a name or a caption. */
const MAX_CAPTION_LENGTH = 120;

/**
 * A page with only its lead picture and those whose alt text says something, and a count of the rest.
 * Headings, tables, code and the targets of links stay as they are.
 *
 * @example
 * condensePictures("# Ring\n\n![](/1.jpg)\n\n![](/2.jpg)"); // "# Ring\n\n![](/1.jpg)\n\n(1 more picture)"
 */
export function condensePictures(markdown: string): string {
  const title = wordsIn(/^# .*/.exec(markdown)?.[0]);
  const saidAlts = new Set<string>();
  let heading = new Set<string>();
  let needsLead = true;
  let omitted = 0;

  function isKept(alt: string, isLead: boolean, nearby: Set<string>[]): boolean {
    const words = [...wordsIn(alt)];
    const isFileName = isImageFile(alt) || FILE_NAME.test(alt.replaceAll("\\", ""));
    const isRepeat =
      saidAlts.has(words.join()) || words.every((word) => nearby.some((said) => said.has(word)));
    saidAlts.add(words.join());
    return isLead || !(isFileName || isRepeat);
  }

  function condenseLine(line: string, index: number, lines: string[]): string[] {
    if (/^#{1,6} /.test(line)) heading = wordsIn(line);
    if (!line.includes("![") || /^[\s>]*(?:(?:-|\d+\.) )*(?:#{1,6} |\|)/.test(line)) return [line];
    const hasText = /[^\s>,-]/.test(withoutPictures(line));
    const captions = [-2, -1, 1, 2].map((offset) => captionWords(lines[index + offset]));
    // A picture in a list below other text, such as an author's portrait, does not lead the page.
    const mayLead = !(line.startsWith("- ") && lines[index - 1]);
    const condensed = replaceLinks(line, ({ isPicture, text: alt }, start, end) => {
      if (!isPicture) return undefined;
      const isLead = needsLead && mayLead;
      if (isLead) needsLead = false;
      if (isKept(alt, isLead, [title, heading, ...captions])) return undefined;
      const isLinked = line[start - 1] === "[" && line.startsWith("](", end);
      if (isLinked) return alt || "Picture";
      // Right after a bracket, parentheses would make a link.
      const space = line[start - 1] === "]" ? " " : "";
      if (hasText) return `${space}(${alt || "picture"})`;
      omitted++;
      return "";
    });
    if (hasText || condensed === line) return [condensed];
    return /[^\s>,-]/.test(condensed) ? [condensed.replace(/^(?:, )+|, (?=,|$)/g, "")] : [];
  }

  const page = mapProse(markdown, (prose) =>
    prose
      .split("\n")
      .flatMap(condenseLine)
      .join("\n")
      .replace(/\n{3,}/g, "\n\n"),
  );
  if (omitted === 0) return page;
  return `${page.trimEnd()}\n\n(${omitted} more picture${omitted > 1 ? "s" : ""})`;
}

function captionWords(line = ""): Set<string> {
  return wordsIn(line.length > MAX_CAPTION_LENGTH ? "" : withoutPictures(line));
}

/** The words that tell something. A small number only counts pictures, as in "Ring 2". */
function wordsIn(text = ""): Set<string> {
  const words = text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\d{3,}/gu);
  return new Set(words?.filter((word) => !GENERIC_WORDS.has(word)));
}
