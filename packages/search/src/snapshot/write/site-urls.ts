import { toAddress, toPathKey, toSiteUrl, type UrlScheme } from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages/internal";
import { append } from "@contentstack-webmcp/pages/internal";
import type { SiteUrl, SiteUrls } from "../format.ts";
import { parseSiteUrl } from "../read/site-urls.ts";

export interface SiteUrlRows extends Pick<SiteUrls, "homePages"> {
  byPath: Map<string, SiteUrl[]>;
}

/** Records what the site's `urls` functions give, for a tab that lacks them. */
export function toSiteUrlRows(scheme: UrlScheme, pages: Page[]): SiteUrlRows | undefined {
  if (!scheme.config.urls) return undefined;
  function record(url: string, storedUrl: string): SiteUrl {
    const { locale } = toAddress(scheme, url);
    const { pathname } = parseSiteUrl(storedUrl.replace(/^(?!https?:\/\/)\/*/i, "/"));
    return locale ? [url, pathname, locale] : [url, pathname];
  }
  const byUrl = new Map(pages.map(({ url, storedUrl }) => [url, storedUrl]));
  for (const { url } of scheme.config.extraPages ?? []) byUrl.set(url, toAddress(scheme, url).plainPath);
  const byPath = new Map<string, SiteUrl[]>();
  for (const [url, storedUrl] of byUrl) {
    if (url && storedUrl) append(byPath, toPathKey(parseSiteUrl(url).pathname), record(url, storedUrl));
  }
  const homePages = scheme.locales.map((locale) => {
    return [locale, record(toSiteUrl(scheme, { path: "/", locale, contentType: "" }), "/")];
  });
  return { homePages: Object.fromEntries(homePages), byPath };
}
