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
  let needsLead = true;

  const { page, omitted } = filterPictures(markdown, ({ alt, heading, lines, index }) => {
    // A picture in a list below other text, such as an author's portrait, does not lead the page.
    const isLead = needsLead && !(lines[index]?.startsWith("- ") && lines[index - 1]);
    if (isLead) needsLead = false;
    const words = [...wordsIn(alt)];
    const nearby = [
      title,
      wordsIn(heading),
      ...[-2, -1, 1, 2].map((offset) => captionWords(lines[index + offset])),
    ];
    const isRepeat =
      saidAlts.has(words.join()) || words.every((word) => nearby.some((said) => said.has(word)));
    saidAlts.add(words.join());
    return isLead || !(isFileName(alt) || isRepeat);
  });
  if (omitted === 0) return page;
  return `${page.trimEnd()}\n\n(${omitted} more picture${omitted > 1 ? "s" : ""})`;
}

/** Also leaves out a lead picture that has no alt text, or only a file's name for one. */
export const withoutUnnamedPictures = (markdown: string): string =>
  filterPictures(markdown, ({ alt }) => alt !== "" && !isFileName(alt)).page;

const isFileName = (alt: string): boolean => isImageFile(alt) || FILE_NAME.test(alt.replaceAll("\\", ""));

/** A picture in the line at `index`, below the line `heading`. */
interface Picture {
  alt: string;
  heading: string;
  lines: string[];
  index: number;
}

/** `omitted` counts the pictures that left no trace. In a heading or a table, a picture may be all that is said. */
function filterPictures(
  markdown: string,
  isKept: (picture: Picture) => boolean,
): { page: string; omitted: number } {
  let heading = "";
  let omitted = 0;

  function filterLine(line: string, index: number, lines: string[]): string[] {
    if (/^#{1,6} /.test(line)) heading = line;
    if (!line.includes("![") || /^[\s>]*(?:(?:-|\d+\.) )*(?:#{1,6} |\|)/.test(line)) return [line];
    const hasText = /[^\s>,-]/.test(withoutPictures(line));
    const condensed = replaceLinks(line, ({ isPicture, text: alt }, start, end) => {
      if (!isPicture || isKept({ alt, heading, lines, index })) return undefined;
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
      .flatMap(filterLine)
      .join("\n")
      .replace(/\n{3,}/g, "\n\n"),
  );
  return { page, omitted };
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
