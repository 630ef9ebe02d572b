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

/** The content type of a page that only the config describes. */
export const EXTRA_PAGES = "sys_pages";
export interface Extra {
  config: ExtraPage;
  /** Without its list, which is filled in when it is read. */
  page: Page;
}

/** The site's extra pages in one locale. One written for that locale replaces one written for all. */
export function findExtras(scheme: UrlScheme, locale: string, masterLocale = ""): Extra[] {
  const byUid = new Map<string, Extra>();
  for (const config of scheme.config.extraPages ?? []) {
    const { url, plainPath, locale: ownLocale } = toAddress(scheme, config.url);
    const suffix = url.search + url.hash;
    const uid = fingerprint(toPathKey(plainPath) + suffix);
    if (ownLocale ? ownLocale !== locale : byUid.has(uid)) continue;
    const { title, markdown = "" } = config;
    const storedUrl = plainPath + suffix;
    const page = {
      ...blankPage({
        contentType: EXTRA_PAGES,
        uid,
        storedUrl,
        locale: ownLocale ?? scheme.locales[0] ?? masterLocale,
      }),
      title,
      url: toSiteUrl(scheme, { path: storedUrl, locale: locale || masterLocale, contentType: EXTRA_PAGES }),
      markdown: `# ${escapeMarkdown(title)}\n\n${markdown}`.trim(),
      summary: summarizeText(markdown),
    };
    byUid.set(uid, { config, page });
  }
  return [...byUid.values()];
}

export const toExtraPages = (scheme: UrlScheme, locale: string, masterLocale?: string): Page[] =>
  findExtras(scheme, locale, masterLocale).map(({ page }) => page);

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
