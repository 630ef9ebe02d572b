import { decode, type RichTextNode } from "@contentstack-webmcp/cda-queries/internal";
import {
  attribute,
  childrenOf,
  demoteHeadings,
  isHidden,
  oneLine,
  parseHtml,
  renderRichText,
  replaceLinks,
  truncate,
  withoutPictures,
} from "@contentstack-webmcp/serializers/internal";
import { describeOrganizations } from "./organization.ts";
import { type PageText, withoutSaid } from "./page-text.ts";

/** A stored replica keeps these texts in its state. */
const MAX_MAIN_CHARS = 50_000;
const MAX_FOOTER_CHARS = 5000;

/** With a class such as `md:block` beside it, `hidden` holds on some screens only. */
export const HIDING_CLASS =
  /(^|\s)(sr-only|visually-?hidden|(hidden|d-none)(?!.*(\w:|d-\w\w-)(block|flex|grid|inline|table)))(\s|$)/;
const CONTROLS = /^(nav|dialog|button|select|textarea|input|label|script|style|template|noscript)$/;
export const FRAME_ROLE = /^(banner|contentinfo|navigation|search|(alert)?dialog)$/;
const CONTENT = /^(main|article|section|blockquote|figure)$/;
/** What React shows until the content of a Suspense boundary arrives. */
const FALLBACK =
  /(?<=<!--\$\?--><template id="B:\w+"><\/template>)(?:(?!<!--\$).){0,20000}?(?=<!--\/\$-->)/gs;

type Test = (node: RichTextNode) => boolean;

/** The outermost nodes that pass a test, in the page's order. It does not look inside those that `stops` names. */
const findAll = (node: RichTextNode, test: Test, stops?: Test): RichTextNode[] =>
  childrenOf(node).flatMap((child) =>
    test(child) ? [child] : stops?.(child) ? [] : findAll(child, test, stops),
  );

const is =
  (tag: string, role?: string): Test =>
  (node) =>
    node.type === tag || attribute(node, "role") === role;
const plainText = (node?: RichTextNode): string =>
  node?.text ??
  childrenOf(node ?? {})
    .map(plainText)
    .join("");

function rewrite(
  node: RichTextNode,
  replace: (node: RichTextNode) => RichTextNode[] | undefined,
): RichTextNode {
  if (!node.children) return node;
  return { ...node, children: node.children.flatMap((child) => replace(child) ?? [rewrite(child, replace)]) };
}

/** React streams content in hidden elements, and then moves it to where a template stands. */
function parsePage(html: string): RichTextNode {
  const root = parseHtml(html.replace(FALLBACK, ""));
  const streamed = findAll(root, (node) => attribute(node, "id").startsWith("S:"));
  const byId = new Map(streamed.map((node) => [attribute(node, "id").slice(2), node]));
  function fill(node: RichTextNode): RichTextNode[] | undefined {
    const id = node.type === "template" ? attribute(node, "id").slice(2) : "";
    const content = byId.get(id);
    byId.delete(id);
    return content && rewrite(content, fill).children;
  }
  return rewrite(root, fill);
}

/** Says what a number, an email address or a place is, so that a search for "phone" finds it. */
function withLabel(node: RichTextNode): RichTextNode[] | undefined {
  const [, scheme = "", value = ""] = /^(tel|mailto):([^?]*)/i.exec(attribute(node, "href")) ?? [];
  if (!scheme) return undefined;
  const label = scheme.toLowerCase() === "tel" ? "Phone" : "Email";
  const text = plainText(node).trim();
  const saysValue = label === "Phone" ? /\d{2}/.test(text) : text.includes("@");
  return [{ text: ` ${label}: ${saysValue ? text : decode(value)} ` }];
}

function forReaders(node: RichTextNode): RichTextNode[] | undefined {
  const isUnseen = HIDING_CLASS.test(attribute(node, "class")) || attribute(node, "aria-hidden") === "true";
  if (isUnseen || CONTROLS.test(node.type ?? "") || FRAME_ROLE.test(attribute(node, "role"))) return [];
  if (isHidden(node)) return [];
  if (node.type !== "address") return withLabel(node);
  return [{ ...node, children: [{ text: "Address: " }, ...childrenOf(rewrite(node, forReaders))] }];
}

function toMarkdown(nodes: RichTextNode[], url: URL): string {
  const mapUrl = (link: string): string =>
    URL.canParse(link, url) ? new URL(link, url).href.replace(`${url.origin}/`, "/") : link;
  const doc = { type: "doc", children: nodes.map((node) => ({ ...rewrite(node, forReaders), type: "div" })) };
  return renderRichText(doc, { mapUrl, cardFacts: () => "", renderEmbedded: () => "" }, 0);
}

/** The title and the text of a page, without the site's header, menus and footer. */
export function readMain(html: string, url: URL): PageText | undefined {
  const root = parsePage(html);
  const isFrame: Test = (node) => /^(header|footer|aside)$/.test(node.type ?? "");
  const frame = findAll(root, isFrame, (node) => CONTENT.test(node.type ?? ""));
  const main =
    findAll(root, is("main", "main"))[0] ?? rewrite(root, (node) => (frame.includes(node) ? [] : undefined));
  const [heading] = findAll(main, is("h1"));
  const title = oneLine(plainText(heading) || plainText(findAll(root, is("title"))[0]));
  const markdown = toMarkdown([rewrite(main, (node) => (node === heading ? [] : undefined))], url);
  return title && (heading || markdown)
    ? { title: truncate(title, 200), markdown: truncate(demoteHeadings(markdown, 2), MAX_MAIN_CHARS) }
    : undefined;
}

/** A menu's links to the site's own pages, which would make the footer match every search. */
function isMenuLine(line: string): boolean {
  const rest = replaceLinks(line, ({ target }) => (/^[/#]/.test(target) ? "" : undefined));
  return rest !== line && !/[\p{L}\p{N}]/u.test(rest);
}

/** The text of the site's footer, then its schema.org data on who runs it. */
export function readFooter(html: string, url: URL): PageText | undefined {
  const root = parsePage(html);
  const isContent: Test = (node) => CONTENT.test(node.type ?? "") && node.type !== "main";
  const isNamed: Test = (node) =>
    /(^|\s)((site|page)[-_]?)?footer(\s|$)/i.test(`${attribute(node, "id")} ${attribute(node, "class")}`);
  const marked = findAll(root, is("footer", "contentinfo"), isContent);
  const footers = (marked.length > 0 ? marked : findAll(root, isNamed, isContent).slice(-1)).filter(
    (node) => !isHidden(node),
  );
  // A footer may keep its phone number in a `nav`.
  const withMenus = footers.map((footer) =>
    rewrite(footer, function open(node): RichTextNode[] | undefined {
      return is("nav", "navigation")(node) && !isHidden(node)
        ? [{ type: "div", children: rewrite(node, open).children }]
        : undefined;
    }),
  );
  const lines = withoutPictures(toMarkdown(withMenus, url))
    .split("\n")
    .filter((line) => !isMenuLine(line));
  const scripts = findAll(
    root,
    (node) => node.type === "script" && /ld\+json/i.test(attribute(node, "type")),
  );
  const facts = scripts.flatMap((script) => describeOrganizations(plainText(script)));
  const unsaid = withoutSaid(facts.join("\n\n"), lines.join("\n"));
  const markdown = [unsaid, demoteHeadings(withoutSaid(lines.join("\n"), ""), 2)]
    .filter(Boolean)
    .join("\n\n");
  return markdown ? { title: "", markdown: truncate(markdown, MAX_FOOTER_CHARS) } : undefined;
}
