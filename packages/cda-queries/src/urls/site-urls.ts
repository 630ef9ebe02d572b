import type { CdaConfig, UrlMapping } from "../config.ts";
import { WebMcpError } from "../error.ts";
import { quote } from "../text.ts";
import { matchLocales, prefixLocale } from "./locales.ts";
import { hostOf, isAbsolute, parseUrl } from "./parse-url.ts";

/** How a site spells its URLs. A `CdaClient` is one. */
export interface UrlScheme {
  locales: readonly string[];
  config: Pick<CdaConfig, "urls" | "site" | "extraPages">;
}

/** A URL that an agent typed, read against the site's scheme. */
export interface Address {
  url: URL;
  /** What the entry's `url` field may hold as its path, the likeliest first. */
  paths: string[];
  /** The one of those that has no locale in it. */
  plainPath: string;
  /** The locale that the URL itself names. */
  locale?: string;
  /** Whether a host is known not to be the site's. */
  isForeign(host: string | undefined): boolean;
}

/** The URL at which the site serves an entry. By default, each locale but the first has its code in front. */
export function toSiteUrl(
  { config, locales }: UrlScheme,
  stored: { path: string; locale: string; contentType: string },
): string {
  if (isAbsolute(stored.path)) return stored.path;
  const path = stored.path.replace(/^[/\\]*/, "/");
  if (config.urls?.toSite) return config.urls.toSite({ ...stored, path });
  if (locales.indexOf(stored.locale) < 1 || prefixLocale(locales, path)) return path;
  return `/${stored.locale}${path.replace(/^\/(?=[?#]|$)/, "")}`;
}

/** Where a link that an editor wrote leads on a page in this locale. Only a locale's prefix or host is added. */
export function localizeLink(
  scheme: UrlScheme,
  link: string,
  page: { locale: string; contentType: string },
): string {
  const isOwnPath = /^\/(?![/\\])/.test(link);
  const isFile = /^[^?#]*\.(?!html?\b)[a-z]\w{1,4}([?#]|$)/i.test(link);
  if (!isOwnPath || isFile || prefixLocale(scheme.locales, link)) return link;
  const url = toSiteUrl(scheme, { ...page, path: link });
  const path = url.replace(/^https?:\/\/[^/]+/i, "");
  const rest = prefixLocale(scheme.locales, path) ? path.replace(/^\/[^/?#]+\/?/, "/") : path;
  return rest === link ? url : link;
}

/** The site's hosts. Empty where neither its config nor the visitor's page tells of one. */
function ownHosts(scheme: UrlScheme, pageUrl?: string): (string | undefined)[] {
  const known = [scheme.config.site?.url, pageUrl].filter((url) => url !== undefined);
  if (known.length === 0) return [];
  const homePages = scheme.locales.map((locale) => toSiteUrl(scheme, { path: "/", locale, contentType: "" }));
  const hosts = [...known, ...homePages].flatMap((url) => parseUrl(url) ?? []).map(hostOf);
  return [undefined, "localhost", "127.0.0.1", ...hosts];
}

/** Agents send any URL, such as `/50%-off`, which `decodeURIComponent` throws on. It gets the default mapping. */
function mapFromSite({ config }: UrlScheme, url: URL): ReturnType<NonNullable<UrlMapping["fromSite"]>> {
  try {
    return config.urls?.fromSite?.(url);
  } catch {
    return undefined;
  }
}

/** Reads a URL as agents type it: whole or a path, with or without a scheme, locale, query or fragment. */
export function toAddress(scheme: UrlScheme, typed: string, pageUrl?: string): Address {
  const text = String(typed).trim();
  const hosts = ownHosts(scheme, pageUrl);
  const startsWithHost =
    hosts.includes(text.toLowerCase()) ||
    /^(\/\/)?(www\.|localhost[:/]|[\w-]+(\.[\w-]+)+(:\d+)?\/)/i.test(text);
  const url = parseUrl(startsWithHost ? text.replace(/^\/*/, "https://") : text);
  if (!url) {
    throw new WebMcpError("invalid_input", `${quote(text)} is not a page URL. Pass a path such as /about.`);
  }
  const isForeign = (host: string | undefined): boolean => hosts.length > 0 && !hosts.includes(host);
  const path = url.pathname.replace(/^\/+/, "/");
  if (isForeign(hostOf(url))) return { url, paths: [path], plainPath: path, isForeign };

  const mapped = mapFromSite(scheme, url);
  if (mapped) {
    const [locale] = matchLocales(scheme.locales, mapped.locale ?? "");
    const plainPath = mapped.path.replace(/^\/*/, "/");
    return { url, paths: [plainPath, path], plainPath, locale, isForeign };
  }
  const locale = prefixLocale(scheme.locales, path);
  const plainPath = locale ? path.replace(/^\/[^/]+\/?/, "/") : path;
  return { url, paths: [...new Set([path, plainPath])], plainPath, locale, isForeign };
}
