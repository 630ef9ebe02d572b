import { FRAME_ROLE, HIDING_CLASS } from "@contentstack-webmcp/pages/internal";
import { Parser } from "htmlparser2";

/** The text of a paragraph, heading, cell or the like. */
export interface TextBlock {
  text: string;
  /** Whether it is all a heading, a link or a control, rather than prose. */
  isLabel: boolean;
}

export interface Link {
  path: string;
  inFrame: boolean;
}

/** What a visitor gets from a page's HTML. */
export interface HtmlPage {
  title: string;
  heading: string;
  siteName?: string;
  description?: string;
  language?: string;
  /** The visible text outside the frame: the header, footer, navigation and dialogs. */
  blocks: TextBlock[];
  /** All text that a visitor could come to see: also the frame, closed tabs, alt texts and metadata. */
  allText: string;
  /** The links within the site. */
  links: Link[];
  hasScripts: boolean;
}

/** What holds for an element and all inside it. */
interface Place {
  isCode?: boolean;
  isHidden?: boolean;
  inFrame?: boolean;
  inContent?: boolean;
  isLabel?: boolean;
  tag?: string;
}

type Attributes = Record<string, string | undefined>;

const CODE = /^(script|style)$/;
const UNSEEN = /^(title|template|noscript|svg|select|textarea|iframe)$/;
const INLINE =
  /^(a|abbr|b|bdi|br|cite|code|data|del|em|i|img|ins|kbd|mark|q|s|small|span|strong|sub|sup|time|u|wbr)$/;
const LABEL = /^(a|button|label|h[1-6])$/;
const FRAME_NAME =
  /cookie[-_]?(banner|bar|notice|consent)|consent[-_]?(banner|modal|manager)|onetrust|breadcrumb/i;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

function isHidden(tag: string, attributes: Attributes): boolean {
  // React streams the content of a Suspense boundary in a hidden element, and then moves it into place.
  if (/^S:[\da-f]+$/.test(attributes.id ?? "")) return false;
  if (UNSEEN.test(tag) || attributes.hidden !== undefined || attributes["aria-hidden"] === "true")
    return true;
  return (
    /display:\s*none|visibility:\s*hidden/i.test(attributes.style ?? "") ||
    HIDING_CLASS.test(attributes.class ?? "")
  );
}

function enter(outer: Place, tag: string, attributes: Attributes): Place {
  const { role = "", id = "", class: classes = "" } = attributes;
  // The header of an article is content.
  const isLandmark = /^(nav|dialog)$/.test(tag) || (/^(header|footer)$/.test(tag) && !outer.inContent);
  const isNamedFrame = !/^(html|body|main)$/.test(tag) && FRAME_NAME.test(`${id} ${classes}`);
  return {
    tag,
    isCode: outer.isCode || CODE.test(tag),
    isHidden: outer.isHidden || isHidden(tag, attributes),
    inFrame: outer.inFrame || isLandmark || isNamedFrame || FRAME_ROLE.test(role),
    inContent:
      outer.inContent || /^(main|article|section)$/.test(tag) || role === "main" || id.startsWith("S:"),
    isLabel: outer.isLabel || LABEL.test(tag),
  };
}

export function readHtml(html: string, url: URL): HtmlPage {
  const page: HtmlPage = { title: "", heading: "", blocks: [], allText: "", links: [], hasScripts: false };
  const places: Place[] = [];
  let block: TextBlock = { text: "", isLabel: true };

  function atBoundary(tag: string): void {
    page.allText += " ";
    block.text += " ";
    if (INLINE.test(tag)) return;
    const text = oneLine(block.text);
    if (text) page.blocks.push({ ...block, text });
    if (tag === "h1") page.heading ||= places.at(-1)?.tag === "h1" ? text : "";
    block = { text: "", isLabel: true };
  }

  function readAttributes(tag: string, attributes: Attributes, { inFrame = false }: Place): void {
    const { alt, title, content, placeholder, href, name, property } = attributes;
    page.allText += [alt, title, content, placeholder, attributes["aria-label"]].filter(Boolean).join(" ");
    if (tag === "html") page.language = attributes.lang;
    if (tag === "script") page.hasScripts = true;
    if (property === "og:site_name") page.siteName = content;
    if (tag === "meta" && name === "description") page.description = content;
    const target = tag === "a" && href && URL.canParse(href, url.href) ? new URL(href, url) : undefined;
    if (target?.origin === url.origin)
      page.links.push({ path: target.pathname.replace(/^\/+/, "/"), inFrame });
  }

  new Parser({
    onopentag(tag, attributes) {
      atBoundary(tag);
      const place = enter(places.at(-1) ?? {}, tag, attributes);
      places.push(place);
      // A closed menu still is the navigation.
      if (!place.isHidden || place.inFrame || tag !== "a") readAttributes(tag, attributes, place);
    },
    ontext(text) {
      const place = places.at(-1) ?? {};
      if (place.isCode) return;
      page.allText += text;
      if (place.tag === "title" && places.at(-2)?.tag !== "svg") page.title += text;
      if (place.isHidden || place.inFrame) return;
      block.text += text;
      if (!place.isLabel && text.trim()) block.isLabel = false;
    },
    onclosetag(tag) {
      atBoundary(tag);
      places.pop();
    },
  }).end(html);
  atBoundary("html");
  return { ...page, title: oneLine(page.title) };
}
