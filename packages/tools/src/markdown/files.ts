import { basePathOf, belowPath, toPathKey, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import {
  isIndexPath,
  LLMS_TXT,
  NESTED_INDEX,
  NOT_FOUND,
  SITEMAP,
  toMarkdownPath,
} from "../markdown-paths.ts";
import { ALSO_MARKDOWN, indexFile, notFoundFile } from "./indexes.ts";
import { INDEX_POINTER, pageFile } from "./page.ts";
import { type MarkdownFile, type MarkdownSite, markdownUrl } from "./site.ts";

const BATCH_SIZE = 1000;
/** What a page that cannot be written, or that has just gone, fails with. */
const PAGE_PROBLEMS = ["not_found", "too_deep", "internal"];

async function* listedUrls({ source, signal }: MarkdownSite): AsyncGenerator<string> {
  const { locales } = await source.sitemap({ offset: 0, limit: 0, signal });
  for (const locale of locales) {
    for (let offset = 0, hasMore = true; hasMore; offset += BATCH_SIZE) {
      const { groups, partial } = await source.sitemap({
        locale,
        withNoindex: true,
        offset,
        limit: BATCH_SIZE,
        signal,
      });
      if (partial)
        throw new WebMcpError("invalid_config", "Writing every page needs a replica. Build the index first.");
      yield* groups.flatMap(({ items }) => items.map(({ url }) => url));
      hasMore = groups.some(({ total }) => total > offset + BATCH_SIZE);
    }
  }
}

/**
 * Every markdown file of a site, by its path below `site.url`, which is percent-encoded. It leaves out unlisted
 * pages, and tells `onSkip` of any other page that no file can stand for.
 *
 * @example
 * for await (const { path, text } of markdownFiles(createSite(config))) files.set(path, text);
 */
export async function* markdownFiles(
  site: MarkdownSite,
  onSkip?: (url: string, reason: string) => void,
): AsyncGenerator<MarkdownFile & { path: string }> {
  const base = site.basePath ?? "";
  const written = new Set<string>();
  for await (const url of listedUrls(site)) {
    const target = markdownUrl(site, url);
    const path = target && (base ? target.pathname : belowPath(basePathOf(site.client), target.pathname));
    if (!path || target.search || written.has(path)) {
      onSkip?.(url, "Its URL has no path of its own on this site.");
      continue;
    }
    const file = await pageFile(site, url).catch((error: unknown) => {
      const { code, message } = WebMcpError.from(error);
      if (!PAGE_PROBLEMS.includes(code)) throw error;
      onSkip?.(url, message);
    });
    if (!file) continue;
    written.add(path);
    yield { ...file, path };
  }
  // A set's loop also visits what is added while it runs.
  const indexes = new Set([LLMS_TXT, SITEMAP]);
  for (const path of indexes) {
    const { nested, ...file } = await indexFile(site, path);
    for (const each of nested) indexes.add(each);
    yield { ...file, path: base + path };
  }
  yield { ...notFoundFile(site), path: base + NOT_FOUND };
}

/** Whether a text is one that `markdownFiles` gave for this decoded path, by the marks that each kind has. */
export function isWrittenFor(path: string, text: string): boolean {
  if (NESTED_INDEX.test(path)) return /^# .*\r?\n\r?\n> /.test(text);
  if (isIndexPath(path) || path === NOT_FOUND) return text.includes(ALSO_MARKDOWN);
  const canonical = /^canonical_url: "(.*)"\r?$/m.exec(text)?.[1];
  if (!canonical || !URL.canParse(canonical) || !text.includes(INDEX_POINTER)) return false;
  const { pathname } = new URL(canonical);
  // The site's index is in its base path.
  const base = /^> .*\(https?:\/\/[^/]+(.*)\/llms\.txt\)/m.exec(text)?.[1] ?? "";
  return toPathKey(toMarkdownPath(belowPath(base, pathname) ?? pathname)) === toPathKey(path);
}
