import { mapProse } from "./fences.ts";

// The one place where links and pictures are read back from markdown.

// Every repetition that can fail is bounded or stops at its own opener, which keeps the time linear.
export const CODE_SPAN = /(?<ticks>`{1,16})(?!`)(?<code>[^\n]{1,2000}?)(?<!`)\k<ticks>(?!`)|`+/;
export const LINK_TARGET = /\]\((?:[^()\\\n]+(?![^()\\\n])|\\.|\([^()\n]*\)){0,64}\)/;

/** Escapes and code are matched only to be passed over. */
const TOKEN = new RegExp(String.raw`\\.|${CODE_SPAN.source}|!?\[|${LINK_TARGET.source}|\]|\n\n`, "g");

export interface MarkdownLink {
  isPicture: boolean;
  /** The markdown between its brackets. */
  text: string;
  /** What stands between its parentheses, still escaped. */
  target: string;
}

export const writeMarkdownLink = ({ isPicture, text, target }: MarkdownLink): string =>
  `${isPicture ? "!" : ""}[${text}](${target})`;

/** `start` and `end` are the link's offsets in its prose. `undefined` keeps the link as it is. */
type Replace = (link: MarkdownLink, start: number, end: number) => string | undefined;

function replaceInProse(prose: string, replace: Replace): string {
  if (!prose.includes("](")) return prose;
  // The output so far, in pieces, and for each open bracket the piece that holds it.
  const pieces: string[] = [];
  let brackets: { piece: number; start: number }[] = [];
  let end = 0;
  for (const { 0: token, index } of prose.matchAll(TOKEN)) {
    pieces.push(prose.slice(end, index));
    end = index + token.length;
    const opener = token[0] === "]" ? brackets.pop() : undefined;
    if (opener && token.length > 1) {
      const [bracket, ...text] = pieces.splice(opener.piece);
      const link = { isPicture: bracket === "![", text: text.join(""), target: token.slice(2, -1) };
      pieces.push(replace(link, opener.start, end) ?? writeMarkdownLink(link));
      continue;
    }
    if (token === "[" || token === "![") brackets.push({ piece: pieces.length, start: index });
    if (token === "\n\n") brackets = [];
    pieces.push(token);
  }
  return pieces.join("") + prose.slice(end);
}

/** Replaces the inline links and pictures outside code. A picture comes before the link around it. */
export const replaceLinks = (markdown: string, replace: Replace): string =>
  mapProse(markdown, (prose) => replaceInProse(prose, replace));

/** The links of markdown, without its pictures. */
export function findMarkdownLinks(markdown: string): MarkdownLink[] {
  const links: MarkdownLink[] = [];
  replaceLinks(markdown, (link) => void links.push(link));
  return links.filter(({ isPicture }) => !isPicture);
}

/** A link around nothing but pictures goes with them. */
export const withoutPictures = (markdown: string): string =>
  replaceLinks(markdown, ({ isPicture, text }) => (isPicture || text === "" ? "" : undefined));
