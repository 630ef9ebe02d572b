// Where markdown is served. This file imports nothing, so that middleware can load it.

export const LLMS_TXT = "/llms.txt";
export const SITEMAP = "/sitemap.md";
export const NOT_FOUND = "/404.md";
/** Below the proxy's base path, pages are in this folder. */
export const PAGES = "/pages";

/** `/llms/fr.txt` for a locale, and `/llms/fr/article/101-200.txt` for some pages of a type. */
export const NESTED_INDEX = /^\/llms\/([\w-]+)(?:\/([\w-]+)\/(\d{1,9})-(\d{1,9}))?\.txt$/;

/** Below the proxy's base path, the indexes are also in this folder, by their paths on a site with a base path. */
export const INDEXES = "/indexes";

export const isIndexPath = (path: string): boolean =>
  path === LLMS_TXT || path === SITEMAP || NESTED_INDEX.test(path);

/** Whether a path would be an index's on a site that has a base path. */
export const endsInIndexPath = (path: string): boolean =>
  Array.from(path.matchAll(/\/(?:llms|sitemap)/g)).some(({ index }) => isIndexPath(path.slice(index)));

/**
 * The path of a page's markdown, given the page's path without a query.
 *
 * @example
 * toMarkdownPath("/about"); // "/about.md"
 * toMarkdownPath("/"); // "/index.md"
 */
export function toMarkdownPath(pagePath: string): string {
  const path = pagePath.replace(/\/$/, "");
  const short = `${path}.md`;
  const isTaken = !path || short.endsWith("/index.md") || short === SITEMAP || short === NOT_FOUND;
  return isTaken ? `${path}/index.md` : short;
}

/** The paths that a `.md` path may stand for. The llms.txt proposal puts a folder's page at `index.html.md`. */
export function toPagePaths(markdownPath: string): string[] {
  const path = markdownPath.replace(/(\/index)?\.md$/, "") || "/";
  return [...new Set([path, path.replace(/\/index\.html$/, "") || "/"])];
}
