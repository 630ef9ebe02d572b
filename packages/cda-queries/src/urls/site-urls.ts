import type { CdaConfig, UrlMapping } from "../config.ts";
import { WebMcpError } from "../error.ts";
import { quote } from "../text.ts";
import { matchLocales, prefixLocale } from "./locales.ts";
import { hostOf, isAbsolute, parseUrl } from "./parse-url.ts";

/** How a site spells its URLs. A `CdaClient` is one. */
export interface UrlScheme {
  locales: readonly string[];
  config: Pick<CdaConfig, "urls" | "site" | "extraPages" | "fileText">;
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

/** The path in `site.url`, which is before every page's path unless `urls` decides. The root is "". */
export function basePathOf({ config, locales }: UrlScheme): string {
  if (!config.site || config.urls?.toSite) return "";
  const folders = parseUrl(config.site.url)?.pathname.match(/\/[^/]+/g) ?? [];
  // A site's address may be given as that of its home page in one language.
  return (prefixLocale(locales, folders.at(-1) ?? "") ? folders.slice(0, -1) : folders).join("");
}

/** The rest of a path that is in this folder. */
export function belowPath(folder: string, path: string): string | undefined {
  const rest = path.slice(folder.length);
  const isBelow =
    path.slice(0, folder.length).toLowerCase() === folder.toLowerCase() && /^([/?#]|$)/.test(rest);
  return isBelow ? rest.replace(/^\/*/, "/") : undefined;
}

/** A folder's home page has no slash at its end. */
export const joinPath = (prefix: string, path: string): string =>
  /(?<!\/)\/[^/]+$/.test(prefix) ? prefix + path.replace(/^\/(?=[?#]|$)/, "") : prefix + path;

/** The URL at which the site serves an entry. By default, each locale but the first has its code in front. */
export function toSiteUrl(
  scheme: UrlScheme,
  stored: { path: string; locale: string; contentType: string },
): string {
  if (isAbsolute(stored.path)) return stored.path;
  const { config, locales } = scheme;
  const whole = stored.path.replace(/^[/\\]*/, "/");
  if (config.urls?.toSite) return config.urls.toSite({ ...stored, path: whole });
  const base = basePathOf(scheme);
  // Editors may store the base path too.
  const path = belowPath(base, whole) ?? whole;
  const needsLocale = locales.indexOf(stored.locale) > 0 && !prefixLocale(locales, path);
  if (needsLocale) return joinPath(`${base}/${stored.locale}`, path);
  return belowPath(base, whole) ? whole : base + path;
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
  const base = basePathOf(scheme);
  const onSite = belowPath(base, path) ?? path;
  const locale = prefixLocale(scheme.locales, onSite);
  const plainPath = locale ? onSite.replace(/^\/[^/]+\/?/, "/") : onSite;
  return {
    url,
    paths: [...new Set([path, onSite, base + plainPath, plainPath])],
    plainPath,
    locale,
    isForeign,
  };
}
