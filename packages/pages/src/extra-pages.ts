import {
  type ExtraPage,
  fingerprint,
  matchAddress,
  toAddress,
  toPathKey,
  toSiteUrl,
  type UrlScheme,
} from "@contentstack-webmcp/cda-queries/internal";
import { escapeMarkdown } from "@contentstack-webmcp/serializers/internal";
import type { PageCollection } from "./collection.ts";
import { blankPage, type Page, summarizeText } from "./page.ts";
import type { SiteWatch } from "./site/site-watch.ts";

/** The content type of a page that only the config describes. */
export const EXTRA_PAGES = "sys_pages";
export interface Extra {
  config: ExtraPage;
  /** Without its list, which is filled in when it is read. */
  page: Page;
  /** Set if the site has no page at its URL. */
  isMissing?: boolean;
}

/** A `SiteClient`, or a snapshot's scheme. */
type Scheme = UrlScheme & { watch?: SiteWatch };

export const textOfPage = (
  title: string,
  markdown: string,
): Pick<Page, "title" | "markdown" | "summary"> => ({
  title,
  markdown: `# ${escapeMarkdown(title)}\n\n${markdown}`.trim(),
  summary: summarizeText(markdown),
});

/** The config's extra pages in one locale. One written for that locale replaces one written for all. */
export function configuredExtras(scheme: UrlScheme, locale: string, masterLocale = ""): Extra[] {
  const byUid = new Map<string, Extra>();
  for (const config of scheme.config.extraPages ?? []) {
    const { url, plainPath, locale: ownLocale } = toAddress(scheme, config.url);
    const suffix = url.search + url.hash;
    const uid = fingerprint(toPathKey(plainPath) + suffix);
    if (ownLocale ? ownLocale !== locale : byUid.has(uid)) continue;
    const { title = "", markdown = "" } = config;
    const storedUrl = plainPath + suffix;
    const page = {
      ...blankPage({
        contentType: EXTRA_PAGES,
        uid,
        storedUrl,
        locale: ownLocale ?? scheme.locales[0] ?? masterLocale,
      }),
      url: toSiteUrl(scheme, { path: storedUrl, locale: locale || masterLocale, contentType: EXTRA_PAGES }),
      ...textOfPage(title, markdown),
    };
    byUid.set(uid, { config, page });
  }
  return [...byUid.values()];
}

/** Leaves out a page that the site closes, and gives one without a title the text of its HTML. */
async function completeExtra(extra: Extra, watch?: SiteWatch): Promise<Extra[]> {
  const { config, page } = extra;
  const isAsked = watch && (watch.guards || !config.title);
  const probe = isAsked ? await watch.read(page.url ?? "", config.title ? undefined : "main") : undefined;
  if (watch?.guards && watch.isClosed(page)) return [];
  // A snapshot's config says what the site answered when it was made.
  const isMissing = probe ? probe.verdict === "missing" : "isMissing" in config;
  if (config.title) return [{ ...extra, isMissing }];
  if (probe?.verdict !== "open" || !probe.text) return [];
  // A list names the page's entries already, and follows their changes.
  const { title, markdown = config.list ? "" : probe.text.markdown } = { ...config, title: probe.text.title };
  return [{ config: { ...config, title, markdown }, page: { ...page, ...textOfPage(title, markdown) } }];
}

/** The extra pages that a visitor may see in one locale. */
export async function findExtras(scheme: Scheme, locale: string, masterLocale?: string): Promise<Extra[]> {
  const extras = configuredExtras(scheme, locale, masterLocale).map((extra) =>
    completeExtra(extra, scheme.watch),
  );
  return (await Promise.all(extras)).flat();
}

/** Whether an extra page adds to an unlisted entry, and so must not be offered either. */
export async function isAtUnlistedEntry(
  scheme: UrlScheme,
  collection: PageCollection,
  locale: string,
  { url = "" }: Page,
): Promise<boolean> {
  const address = toAddress(scheme, url);
  const entries = (await collection.atAddress(locale, address)).filter(
    ({ contentType }) => contentType !== EXTRA_PAGES,
  );
  const there = matchAddress(entries, address);
  return there.length > 0 && there.every(({ unlisted }) => unlisted);
}
