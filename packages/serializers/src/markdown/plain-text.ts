import { own } from "../values.ts";
import { splitAtFences } from "./fences.ts";
import { CODE_SPAN, LINK_TARGET } from "./read-links.ts";

const INLINE = new RegExp(
  [
    /\\[!-/:-@[-`{-~]/,
    CODE_SPAN,
    /\[?!\[(?=(?:\\.|[^[\]\\]){0,2000}\]\()|\[(?=(?:\\.|[^[\]\\]){0,2000}(?:\]\(|!\[))/,
    LINK_TARGET,
    /<(?:https?:[^\s<>]*|\/?[A-Za-z][\w-]*(?:\s[^<>]*)?\/?)>/,
    /&#?\w+;/,
    /\*+|_+/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);
const LINE_MARKERS = /^(?:[ \t>]|[-*+] (?:\[[ x]\] )?|\d{1,9}[.)] ){0,400}(#{1,6}(?:[ \t]|$))?/;
const RULE_OR_DEFINITION = /^(?:[-=:|*_ \t]*|\[[^\]\\]+\]: *\S+(?: +".*")?)$/;
/** The serializers write no entities. These few serve markdown from overrides; the whole table is 20 kB. */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const LETTER = /[\p{L}\p{N}]/u;

/**
 * The visible text of markdown, one line for each block. It keeps link text, alt text, cell text and
 * code, and drops URLs, emphasis and escapes. `~~` and `^` stay, since they change what a number means.
 *
 * @example
 * markdownToText("## Fares\n\nSee **[prices](/prices)**."); // "Fares\nSee prices."
 */
export function markdownToText(markdown: string): string {
  const lines: string[] = [];
  for (const chunk of splitAtFences(markdown)) {
    const source = chunk.text.split("\n");
    if (chunk.isCode) source.shift();
    if (chunk.isCode && /^[\s>]*(?:`{3,}|~{3,})\s*$/.test(source.at(-1) ?? "")) source.pop();
    for (const line of source) {
      const text = chunk.isCode ? line.trim() : lineToText(line);
      if (text) lines.push(text);
    }
  }
  return lines.join("\n");
}

function lineToText(line: string): string {
  const [markers = "", hashes] = LINE_MARKERS.exec(line) ?? [];
  let text = line.slice(markers.length).trimEnd();
  if (hashes) text = text.replace(/ #+$/, "");
  else if (text[0] === "|" && text.length > 1) text = text.replace(/\\?\|/g, (pipe) => pipe[1] ?? " ");
  if (RULE_OR_DEFINITION.test(text)) return "";
  return text.replace(INLINE, visibleText).replace(/ {2,}/g, " ").trim();
}

function visibleText(
  match: string,
  _ticks: string,
  code: string | undefined,
  at: number,
  line: string,
): string {
  const before = line.charAt(at - 1);
  const after = line.charAt(at + match.length);
  const standsAlone = before === " " && after === " ";
  switch (match[0]) {
    case "\\":
      return match.charAt(1);
    case "`":
      return code?.trim() ?? match;
    case "&":
      return decodeEntity(match);
    case "<":
      return /^<\/?(?:a|b|i|u|em|strong|span|su[bp])\b/.test(match) ? "" : " ";
    case "_":
      return standsAlone || (LETTER.test(before) && LETTER.test(after)) ? match : "";
    case "*":
      return standsAlone ? match : "";
    case "]":
      return after === "[" || line.startsWith("![", at + match.length) ? " " : "";
    default:
      return "";
  }
}

function decodeEntity(entity: string): string {
  const name = entity.slice(1, -1);
  if (name[0] !== "#") return own(ENTITIES, name) ?? entity;
  const codePoint = Number(`0${name.slice(1)}`);
  return codePoint > 0 && codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : entity;
}
