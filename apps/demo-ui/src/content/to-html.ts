import type { ContentType, Entry, RichTextNode } from "@contentstack-webmcp/cda-queries";
import { entryToMarkdown, escapeMarkdown, type SerializerOverrides } from "@contentstack-webmcp/serializers";
import MarkdownIt, { type Token } from "markdown-it";

export type Localize = (href: string) => string;

const plain = (value: unknown): string => escapeMarkdown(String(value ?? ""));

/** How the demo stack's callouts and questions look on the page. */
function overridesFor(entry: Entry): SerializerOverrides {
  function callout({ attrs = {} }: RichTextNode): string | undefined {
    const uid = attrs["entry-uid"] ?? attrs["data-sys-entry-uid"];
    const item = entry._embedded_items?.all?.find((each) => each.uid === uid);
    return item?._content_type_uid === "callout"
      ? `> **${plain(item.title)}**\\\n> ${plain(item.text)}`
      : undefined;
  }
  return {
    nodes: { reference: callout, div: callout },
    blocks: { faq: (_, { render }) => render().replace(/^Questions:$/m, "") },
  };
}

/** Gives each cell of a table its column's heading, which the style sheet shows on a phone. */
function labelCells({ tokens }: { tokens: Token[] }): void {
  let headings: string[] = [];
  let column = 0;
  for (const [at, token] of tokens.entries()) {
    if (token.type === "table_open") headings = [];
    if (token.type === "tr_open") column = 0;
    if (token.type === "th_open")
      headings.push(tokens[at + 1]?.children?.map(({ content }) => content).join("") ?? "");
    const heading = token.type === "td_open" && headings[column++];
    if (heading) token.attrSet("data-heading", heading);
  }
}

/** An entry's fields as HTML, without its title. */
export function toHtml(entry: Entry, contentTypes: ContentType[], localize: Localize): string {
  // By default markdown-it escapes raw HTML and drops script links.
  const renderer = new MarkdownIt();
  renderer.core.ruler.push("label_cells", labelCells);
  const normalize = renderer.normalizeLink;
  renderer.normalizeLink = (href) => normalize(localize(href));
  const markdown = entryToMarkdown(entry, { ...overridesFor(entry), contentTypes });
  return renderer.render(markdown.replace(/^# .*/, ""));
}
