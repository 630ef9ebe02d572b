import { toKey } from "@contentstack-webmcp/cda-queries/internal";
import { markdownToText } from "@contentstack-webmcp/serializers/internal";

export interface PageText {
  title: string;
  markdown: string;
}

/** Markdown without the lines that another text holds, and without the headings that then head nothing. */
export function withoutSaid(markdown: string, other: string): string {
  const said = toKey(markdownToText(other));
  const isNew = (line: string): boolean => {
    const key = toKey(markdownToText(line));
    return line === "" || line[0] === "#" || !said.includes(key);
  };
  return `${markdown.split("\n").filter(isNew).join("\n")}\n`
    .replace(/^#.*\n+(?=#|(?![\s\S]))/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
