import { listNames, quote, toKey, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import { splitSections } from "@contentstack-webmcp/serializers/internal";

/** The headings of a text, as deep as fits in `maxChars`. */
export function outlineOf(markdown: string, maxChars: number): { names: string[]; omitted: number } {
  let sections = splitSections(markdown);
  const total = sections.length;
  const fitting = (): number => {
    let chars = 0;
    return sections.filter(({ name }) => {
      chars += name.length + 3;
      return chars <= maxChars;
    }).length;
  };
  for (let level = 6; level > 1 && fitting() < sections.length; level--) {
    const shallower = sections.filter((section) => section.level < level);
    if (shallower.length > 1) sections = shallower;
  }
  const names = sections.slice(0, fitting()).map(({ name }) => name);
  return { names, omitted: total - names.length };
}

/** Where a section starts and ends, given its heading or a part of it that fits no other. */
export function findSection(markdown: string, title: string, typed: string): [start: number, end: number] {
  const sections = splitSections(markdown);
  const key = toKey(typed);
  const containing = sections.filter(({ name }) => key && toKey(name).includes(key));
  const exact =
    sections.find(({ name }) => name === typed) ?? containing.find(({ name }) => toKey(name) === key);
  if (!exact && key === toKey(title)) return [0, markdown.length];
  const section = exact ?? (containing.length === 1 ? containing[0] : undefined);
  if (section) return [section.start, section.end];
  const names = (containing.length > 0 ? containing : sections).map(({ name }) => quote(name));
  const advice =
    names.length > 0 ? `Use one of: ${listNames(names)}.` : "It has none. Call again without section.";
  throw new WebMcpError(
    "invalid_input",
    `No single section of this entry is called ${quote(typed)}. ${advice}`,
  );
}

/** Where to end a part of at most `room` characters: before a heading, else a paragraph, line or word. */
export function findBreak(markdown: string, start: number, room: number): number {
  const part = markdown.slice(start, start + room);
  for (const [mark, offset] of [
    ["\n\n#", 2],
    ["\n\n", 2],
    ["\n", 1],
    [" ", 1],
    ["。", 1],
  ] as const) {
    const at = part.lastIndexOf(mark);
    if (at > room * 0.7) return start + at + offset;
  }
  return start + room - (/[\ud800-\udbff]$/.test(part) ? 1 : 0);
}
