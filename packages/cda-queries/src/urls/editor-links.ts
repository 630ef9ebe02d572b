import { prefixLocale } from "./locales.ts";
import { isAbsolute, parseUrl } from "./parse-url.ts";
import { belowPath, joinPath, toSiteUrl, type UrlScheme } from "./site-urls.ts";

/** What sites offer to download. Any other dot may be part of a page's name, as in `/guides/node.js`. */
const FILE =
  /^[^?#]*\.(pdf|epub|docx?|xlsx?|pptx?|od[pst]|rtf|txt|md|csv|json|ya?ml|xml|rss|atom|ics|vcf|gpx|km[lz]|zip|t?gz|tar|rar|dmg|exe|msi|apk|png|jpe?g|gif|webp|avif|svg|ico|tiff?|eps|mp[34]|m4[av]|mov|webm|wav|ogg)([?#]|$)/i;
/** Has no scheme, host, root or fragment at its start. */
const RELATIVE = /^(?![/\\#]|[a-z][a-z\d+.-]*:|www\.)./i;
const SAMPLE_PATH = "/sample-page";

/** The host and the folders that the site puts before the path of every type's pages, each as one part. */
function findPrefix(scheme: UrlScheme, locale: string, contentTypes: string[]): string[] {
  const [first = [], ...others] = ["", ...contentTypes].map((contentType) => {
    const url = toSiteUrl(scheme, { path: SAMPLE_PATH, locale, contentType });
    const prefix = url.slice(0, Math.max(0, url.lastIndexOf(SAMPLE_PATH)));
    return /[?#]/.test(prefix) ? [] : (prefix.match(/^https?:\/\/[^/]+|\/[^/]+/gi) ?? []);
  });
  const end = first.findIndex((part, at) => others.some((other) => other[at] !== part));
  return end < 0 ? first : first.slice(0, end);
}

/** A link such as `../ash` or `?step=2`, as a browser follows it from the page. */
function fromPage(link: string, pageUrl: string): string {
  const page = parseUrl(pageUrl);
  if (!page || !URL.canParse(link, page)) return link;
  const { href, origin } = new URL(link, page);
  if (origin !== page.origin) return link;
  return isAbsolute(pageUrl) ? href : href.slice(origin.length).replace(/^\/+/, "/");
}

/** Gives the function that says where a link that an editor wrote leads from a page. */
export function createLinkMapper(
  scheme: UrlScheme,
  pageTypes: string[],
): (link: string, page: { locale: string; url?: string }) => string {
  const prefixes = new Map<string, string[]>();
  function prefixOf(locale: string): string[] {
    const prefix = prefixes.get(locale) ?? findPrefix(scheme, locale, pageTypes);
    prefixes.set(locale, prefix);
    return prefix;
  }
  const localeIn = (path: string): string | undefined => prefixLocale(scheme.locales, path);

  return (link, page) => {
    if (page.url && RELATIVE.test(link.trim())) return fromPage(link, page.url);
    if (!/^\/(?![/\\])/.test(link) || FILE.test(link)) return link;
    const base = prefixOf(page.locale)
      .filter((part) => !isAbsolute(part) && !localeIn(part))
      .join("");
    // An editor may have written the base path, a locale, or both in either order.
    const belowBase = belowPath(base, link);
    const named = localeIn(belowBase ?? link);
    if (!named) return joinPath(prefixOf(page.locale).join(""), belowBase ?? link);
    const path = link.replace(/^\/[^/?#]+\/?/, "/");
    const isComplete = belowBase !== undefined || belowPath(base, path) !== undefined;
    return isComplete ? link : joinPath(prefixOf(named).join(""), path);
  };
}
