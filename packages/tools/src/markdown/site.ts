import {
  basePathOf,
  belowPath,
  hostOf,
  toAddress,
  type UrlScheme,
  WebMcpError,
} from "@contentstack-webmcp/cda-queries/internal";
import type { ContentSource } from "@contentstack-webmcp/search/internal";
import { PAGES, toMarkdownPath } from "../markdown-paths.ts";
import { toAbsoluteUrl } from "./absolute-links.ts";

/** A site's pages, and where their markdown is served. */
export interface MarkdownSite {
  source: ContentSource;
  /** Its config must have `site`. */
  client: UrlScheme;
  /** The path that the files are below, with the pages in `/pages`. Left out: the site's own URLs. */
  basePath?: string;
  /** The paths of the routes to search, list and get types, and of the MCP endpoint, where the site has them. */
  searchPath?: string;
  listPath?: string;
  typesPath?: string;
  mcpPath?: string;
  signal?: AbortSignal;
}

export interface MarkdownFile {
  text: string;
  /** The URL of a page's HTML. */
  canonical?: string;
  noindex?: boolean;
  /** A better version may be ready soon. */
  provisional?: boolean;
}

export function aboutOf({ client }: MarkdownSite): NonNullable<UrlScheme["config"]["site"]> {
  if (client.config.site) return client.config.site;
  throw new WebMcpError(
    "invalid_config",
    "Markdown needs whole URLs. Set site: { name, url } in the config.",
  );
}

/** A path or URL as it is reached from the site's root. */
export function absoluteUrl(site: MarkdownSite, url: string): string {
  const absolute = toAbsoluteUrl(url, new URL(aboutOf(site).url).origin);
  return URL.canParse(absolute) ? new URL(absolute).href : encodeURI(absolute);
}

export const indexUrl = (site: MarkdownSite, path: string): string =>
  absoluteUrl(site, (site.basePath ?? basePathOf(site.client)) + path);

/** Where a page's markdown is. A page on another site, or one that a fragment names, has none. */
export function markdownUrl(site: MarkdownSite, pageUrl: string): URL | undefined {
  const absolute = absoluteUrl(site, pageUrl);
  if (!URL.canParse(absolute)) return undefined;
  const { url, isForeign } = toAddress(site.client, absolute);
  if (url.hash || isForeign(hostOf(url))) return undefined;
  const folder = site.basePath === undefined ? "" : site.basePath + PAGES;
  const base = basePathOf(site.client);
  const onSite = belowPath(base, url.pathname);
  const path = base && onSite ? base + toMarkdownPath(onSite) : toMarkdownPath(url.pathname);
  return new URL(url.origin + folder + path + url.search);
}
