import {
  basePathOf,
  belowPath,
  firstFound,
  hostOf,
  ifFound,
  toAddress,
} from "@contentstack-webmcp/cda-queries/internal";
import { INDEXES, isIndexPath, NOT_FOUND, PAGES, toPagePaths } from "@contentstack-webmcp/tools/internal";
import {
  indexFile,
  type MarkdownFile,
  type MarkdownSite,
  notFoundFile,
  pageFile,
} from "@contentstack-webmcp/tools/markdown";
import { cacheableResponse } from "../caching.ts";
import { MARKDOWN_TYPE, SITE_HOST } from "./protocol.ts";

const CONTENT_TYPE = `${MARKDOWN_TYPE}; charset=utf-8`;

export const isMarkdownRoute = (path: string): boolean =>
  isIndexPath(path) || path === NOT_FOUND || [PAGES, INDEXES].some((folder) => path.startsWith(`${folder}/`));

/** The URL of a page at this path. Its host counts only if it is the site's, where it may name a locale. */
function pageUrlOf({ client }: MarkdownSite, pagePath: string, url: URL): string {
  const query = new URLSearchParams(url.search);
  const origin = `https://${query.get(SITE_HOST) ?? url.host}`;
  query.delete(SITE_HOST);
  const path = pagePath + (query.size > 0 ? `?${query}` : "");
  if (!URL.canParse(origin)) return path;
  const isForeign = toAddress(client, "/").isForeign(hostOf(new URL(origin)));
  return isForeign ? path : new URL(origin).origin + path;
}

async function findFile(site: MarkdownSite, route: string, url: URL): Promise<MarkdownFile | undefined> {
  if (route === NOT_FOUND) return undefined;
  if (route.startsWith(`${PAGES}/`)) {
    const urls = toPagePaths(route.slice(PAGES.length)).map((path) => pageUrlOf(site, path, url));
    return ifFound(firstFound(urls, (each) => pageFile(site, each)));
  }
  const path = belowPath(INDEXES + basePathOf(site.client), route) ?? route;
  return isIndexPath(path) ? ifFound(indexFile(site, path)) : undefined;
}

export async function respondWithMarkdown(
  proxied: MarkdownSite,
  route: string,
  { url, request, isPrivate }: { url: URL; request: Request; isPrivate: boolean },
): Promise<Response> {
  const site = url.searchParams.has(SITE_HOST) ? { ...proxied, basePath: undefined } : proxied;
  const file = await findFile(site, route, url);
  if (!file) {
    const headers = {
      "content-type": CONTENT_TYPE,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    };
    return new Response(notFoundFile(site).text, { status: 404, headers });
  }
  const response = cacheableResponse(request, file.text, CONTENT_TYPE, {
    isPrivate,
    provisional: file.provisional,
  });
  if (file.canonical) response.headers.set("link", `<${file.canonical}>; rel="canonical"`);
  if (file.noindex) response.headers.set("x-robots-tag", "noindex");
  return response;
}
