import { hostOf, toAddress, toPathKey, type UrlMapping } from "@contentstack-webmcp/cda-queries/internal";
import type { SiteUrl, SiteUrls } from "../format.ts";
import type { Load } from "./files.ts";
import { Table } from "./table.ts";

// A tab lacks the site's `urls` functions, so a snapshot records what they gave for every page.

const PLAIN = { locales: [], config: {} };

export const parseSiteUrl = (text: string): URL => toAddress(PLAIN, text).url;

/** Whether a URL has the host and the query of one that the site serves. Those can name its locale. */
function agrees(typed: URL, [served]: SiteUrl): boolean {
  const url = parseSiteUrl(served);
  const hasHost = served.startsWith("/") || hostOf(url) === hostOf(typed);
  return hasHost && [...url.searchParams].every(([name, value]) => typed.searchParams.get(name) === value);
}

const longestFirst = (urls: SiteUrl[]): SiteUrl[] => [...urls].sort(([a], [b]) => b.length - a.length);

/** A page that is no entry, such as a cart, has the locale of the home page that it is below. */
function belowHomePage(url: URL, homePages: SiteUrl[]): { path: string; locale?: string } | undefined {
  const path = `${toPathKey(url.pathname)}/`;
  for (const home of longestFirst(homePages)) {
    const [served, , locale] = home;
    const prefix = toPathKey(parseSiteUrl(served).pathname).replace(/\/?$/, "/");
    if (!locale || !agrees(url, home) || !path.startsWith(prefix)) continue;
    const segments = url.pathname.split("/").filter(Boolean);
    return { path: `/${segments.slice(prefix.split("/").length - 2).join("/")}`, locale };
  }
  return undefined;
}

/** Stands in for the site's `urls` in a call that holds only these URLs. */
export async function loadUrlMapping(
  { homePages, byPath }: SiteUrls,
  load: Load,
  urls: string[],
): Promise<UrlMapping> {
  const paths = urls.map((url) => toPathKey(parseSiteUrl(url).pathname));
  const known = await new Table<SiteUrl[]>(byPath, load).find(paths);
  return {
    toSite: ({ path, locale }) => {
      const [home = "/"] = homePages[locale] ?? [];
      return path === "/" ? home : home.replace(/\/?(?=[?#]|$)/, () => path);
    },
    fromSite(url) {
      const candidates = longestFirst(known.get(toPathKey(url.pathname)) ?? []);
      const home = belowHomePage(url, Object.values(homePages));
      const [, path, locale = home?.locale] = candidates.find((served) => agrees(url, served)) ?? [];
      if (path) return { path, locale };
      // The page may be served at this path in another locale only.
      const elsewhere = candidates[0]?.[1];
      return elsewhere ? { path: elsewhere, locale } : home;
    },
  };
}
