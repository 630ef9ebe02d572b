import type { ExtraPage } from "@contentstack-webmcp/cda-queries";
import {
  findType,
  quote,
  type Scope,
  storedPathKey,
  toKey,
  toPathKey,
} from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages";
import { typesOf } from "@contentstack-webmcp/pages/internal";
import { escapeMarkdown, isSeoLine, markdownToText, truncate } from "@contentstack-webmcp/serializers";
import type { ContentstackConfig } from "@contentstack-webmcp/tools";
import type { Finding } from "../report.ts";
import type { HtmlPage } from "./read-html.ts";
import type { Sample } from "./sample.ts";
import { dateRemover, Haystack, sizeOf, toIntlLocale } from "./text.ts";

/** Less than this, without dates, is a caption or a byline. */
const SENTENCE_SIZE = 25;
const MIN_CARDS = 2;
/** What this many pages of a type show comes from their template. */
const TEMPLATE_PAGES = 3;
const ROUTE_TEXT_LENGTH = 400;
const FACT_LINE = /^[^:\n]{1,40}: .{1,60}$/gm;

/** What is known of the whole site. */
export interface CrawledSite {
  scope: Scope;
  config: ContentstackConfig;
  /** The entries' pages, by the key of their path on the site. */
  pages: Map<string, Page>;
  /** Whether a text is on several pages, and so belongs to the frame or a template. */
  isShared(text: string): boolean;
  /** Whether a link is part of the frame that the pages share. */
  isFrameLink(path: string): boolean;
}

/** A page that only the site's code knows. */
export interface Route {
  url: string;
  html: HtmlPage;
}

function countPages(pages: HtmlPage[], keysOf: (page: HtmlPage) => string[]): (key: string) => number {
  const counts = new Map<string, number>();
  for (const key of pages.flatMap((page) => [...new Set(keysOf(page))]))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

/** Finds the frame by what repeats, since not every site marks it up. */
export function findShared(pages: HtmlPage[]): Pick<CrawledSite, "isShared" | "isFrameLink"> {
  const withText = countPages(pages, ({ blocks }) => blocks.map(({ text }) => toKey(text)));
  const withLink = countPages(pages, ({ links }) => links.map(({ path }) => toPathKey(path)));
  return {
    isShared: (text) => withText(toKey(text)) > 1,
    isFrameLink: (path) => withLink(toPathKey(path)) >= Math.max(3, pages.length * 0.9),
  };
}

const ownText = ({ blocks }: HtmlPage, { isShared }: CrawledSite): string[] =>
  blocks.flatMap(({ text }) => (isShared(text) ? [] : [text]));

/** Whether a page came without its entry's text: as a shell for scripts to fill, or as another page. */
export function findAbsence(
  { html, page, markdown }: Sample,
  site: CrawledSite,
): "shell" | "other" | undefined {
  const visible = new Haystack(html.blocks.map(({ text }) => text));
  const lines = markdownToText(markdown).split("\n").slice(1);
  const sentences = lines.filter((line) => sizeOf(line) >= SENTENCE_SIZE && !isSeoLine(line));
  if (sentences.some((line) => visible.share(line) >= 0.5)) return undefined;
  const hasTitle = visible.has(page.title);
  const rest = ownText(html, site).filter((text) => toKey(text) !== toKey(page.title));
  const isBare =
    sizeOf(rest.join("")) < SENTENCE_SIZE && (!hasTitle || (sentences.length > 0 && rest.length === 0));
  const saysNotFound = /\b404\b|not found/i.test(`${html.title} ${html.heading}`);
  if (saysNotFound && !hasTitle) return "other";
  if (isBare && html.hasScripts) return "shell";
  return sentences.length > 0 && !hasTitle ? "other" : undefined;
}

function linkedPages({ links }: HtmlPage, site: CrawledSite): Page[] {
  const inContent = links.filter(({ path, inFrame }) => !inFrame && !site.isFrameLink(path));
  return [...new Set(inContent.flatMap(({ path }) => site.pages.get(toPathKey(path)) ?? []))];
}

/** The term or choice that picks the cards, if the page's name or their number points to one. */
function findSelection(cards: Page[], name: string, site: CrawledSite): Partial<ExtraPage["list"]> {
  const { contentType, values } = cards[0] as Page;
  const all = [...site.pages.values()].filter((page) => page.contentType === contentType);
  const { fields } = findType(typesOf(site.scope.policy), contentType);
  const usable = fields.filter(({ kind }) => /^(taxonomy|select|reference|text)$/.test(kind));
  const shared = usable.flatMap((field) =>
    (values[field.queryPath] ?? []).flatMap((value) => {
      const holds = (page: Page): boolean => page.values[field.queryPath]?.includes(value) ?? false;
      const count = all.filter(holds).length;
      return cards.every(holds) && count < all.length ? [{ field, value, count }] : [];
    }),
  );
  shared.sort((a, b) => a.count - b.count);
  const isNamed = (text: unknown): boolean =>
    sizeOf(`${text ?? ""}`) > 2 && toKey(name).includes(toKey(`${text}`));
  const best =
    shared.find(({ field, value }) => isNamed(value) || isNamed(cards[0]?.facts[field.name])) ??
    shared.find(({ count, field }) => count === cards.length && field.kind !== "text");
  if (!best) return {};
  const { field, value } = best;
  return field.kind === "taxonomy" ? { term: String(value) } : { filters: [{ field: field.name, value }] };
}

/** The list that the most cards belong to. */
function findList(
  cards: Page[],
  name: string,
  site: CrawledSite,
): { list: ExtraPage["list"]; message: string } | undefined {
  const types = [...new Set(cards.map(({ contentType }) => contentType))];
  const groups = types.map((type) => cards.filter(({ contentType }) => contentType === type));
  const [largest = []] = groups.sort((a, b) => b.length - a.length);
  const [first] = largest;
  if (!first || largest.length < MIN_CARDS) return undefined;
  return {
    list: { contentType: first.contentType, ...findSelection(largest, name, site) },
    message: `shows ${largest.length} entries of the type ${first.contentType}`,
  };
}

/** The prose of a page that is not the frame's, and is not in any of the known texts. */
function unknownProse(html: HtmlPage, locale: string, known: string[], site: CrawledSite): string[] {
  const haystack = new Haystack([
    ...known,
    ...linkedPages(html, site).map(({ markdown }) => markdownToText(markdown)),
  ]);
  const withoutDates = dateRemover(locale);
  const isNew = (text: string): boolean => {
    const unknown = 1 - haystack.share(text);
    return unknown > 0.5 && sizeOf(withoutDates(text)) * unknown >= SENTENCE_SIZE;
  };
  return html.blocks.flatMap(({ text, isLabel }) =>
    !isLabel && !site.isShared(text) && isNew(text) ? [text] : [],
  );
}

/** The item of `extraPages` that the config has for a page. */
function findExtraPage({ url, page }: Sample, { config }: CrawledSite): ExtraPage | undefined {
  const keys = [url, page.storedUrl].map(storedPathKey);
  return config.extraPages?.find((extra) => keys.includes(storedPathKey(extra.url)));
}

function findCards(sample: Sample, site: CrawledSite): ReturnType<typeof findList> {
  const { page, url, html, markdown } = sample;
  if (findExtraPage(sample, site)?.list) return undefined;
  const isLinked = (other: Page): boolean =>
    [other.url, other.storedUrl].some((to) => markdown.includes(`${to})`));
  // Cards of the page's own type are its "related" strip, which is no part of what it says.
  const cards = linkedPages(html, site).filter(
    (other) => other.contentType !== page.contentType && !isLinked(other),
  );
  return findList(cards, `${url} ${page.title}`, site);
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a template made this text from fields, as "Furnished. No pets." As fixed text it would go stale. */
function restatesFacts(text: string, markdown: string): boolean {
  const facts = new Set(markdownToText(markdown).match(FACT_LINE)?.flatMap(wordsOf));
  const words = wordsOf(text);
  return words.filter((word) => facts.has(word)).length > words.length / 2;
}

function findProse({ page, html, locale, markdown, values }: Sample, site: CrawledSite): string[] {
  const referred = [...site.pages.values()].filter(({ key }) => page.dependencies.includes(key));
  const read = [markdown, ...referred.map((other) => other.markdown)].map(markdownToText);
  const prose = unknownProse(html, locale, [...read, ...values.flatMap(({ lines }) => lines)], site);
  return prose.filter((text) => !restatesFacts(text, markdown));
}

function compareType(samples: Sample[], site: CrawledSite): Finding[] {
  const added = samples.map((sample) => ({
    sample,
    cards: findCards(sample, site),
    prose: findProse(sample, site),
  }));
  const isUnfiltered = ({ cards }: (typeof added)[number]): boolean =>
    cards !== undefined && !cards.list?.term && !cards.list?.filters;
  const withProse = added.filter(({ prose }) => prose.length > 0);
  const hasStrip = added.filter(isUnfiltered).length >= TEMPLATE_PAGES;
  const hasTemplateProse = withProse.length >= TEMPLATE_PAGES && withProse.length === samples.length;

  return added.flatMap((each): Finding[] => {
    const { sample, cards, prose } = each;
    const { url, page } = sample;
    // A URL without a locale's prefix serves every locale, which suits a list but not a text.
    const shared = prose.length === 0 && page.storedUrl?.startsWith("/") ? page.storedUrl : url;
    const head = { url: findExtraPage(sample, site)?.url ?? shared, title: page.title };
    const findings: Finding[] = [];
    if (cards && !(hasStrip && isUnfiltered(each))) {
      findings.push({
        kind: "list",
        url,
        message: cards.message,
        patch: { extraPages: [{ ...head, list: cards.list }] },
      });
    }
    const message = `${quote(prose[0] ?? "")}, which no field holds`;
    if (prose.length > 0 && !hasTemplateProse) {
      const markdown = prose.map(escapeMarkdown).join("\n\n");
      findings.push({ kind: "missing", url, message, patch: { extraPages: [{ ...head, markdown }] } });
    } else if (each === withProse[0]) {
      const advice = `Each ${page.contentType} has such text: serializers.entries can add it.`;
      findings.push({ kind: "missing", url, message: `${message}. ${advice}` });
    }
    return findings;
  });
}

/** What the site's code adds to the pages of entries: cards of other entries, and text that no field holds. */
export function comparePages(samples: Sample[], site: CrawledSite): Finding[] {
  const types = [...new Set(samples.map(({ page }) => page.contentType))];
  return types.flatMap((type) =>
    compareType(
      samples.filter(({ page }) => page.contentType === type),
      site,
    ),
  );
}

/** The `extraPages` item for a route that only the site's code knows. */
export function describeRoute({ url, html }: Route, site: CrawledSite): Finding {
  const title = html.heading || html.title.split(/ [|·–—-] /)[0] || url;
  const found = findList(linkedPages(html, site), `${url} ${title}`, site);
  const prose = found
    ? unknownProse(html, toIntlLocale(html.language), [], site)
    : ownText(html, site).filter((text) => text !== title);
  const markdown = escapeMarkdown(truncate(prose.join(" "), ROUTE_TEXT_LENGTH)) || undefined;
  const patch = { extraPages: [{ url, title, markdown, list: found?.list }] };
  return { kind: "route", url, message: found?.message ?? quote(title), patch };
}
