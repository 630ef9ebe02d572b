import { destination, replaceLinks, writeMarkdownLink } from "@contentstack-webmcp/serializers/internal";

/** A URL as it is reached from the site's root. A fragment, or a URL with a scheme, stays as it is. */
export function toAbsoluteUrl(url: string, origin: string): string {
  if (/^(#|[a-z][a-z\d+.-]*:)/i.test(url)) return url;
  if (url.startsWith("//")) return new URL(origin).protocol + url;
  return url.startsWith("/") ? origin + url : `${origin}/${url}`;
}

/** A relative URL is followed from the page, as in a browser. */
function fromPage(url: string, page: URL): string {
  if (url.startsWith("?")) return destination(page.origin + page.pathname) + url;
  if (/^([/#]|[a-z][a-z\d+.-]*:)/i.test(url)) return toAbsoluteUrl(url, page.origin);
  // Only the leading dots are parsed, since the rest holds markdown's escapes.
  const dots = /^(\.\.?(\/|$))*/.exec(url)?.[0] ?? "";
  return destination(new URL(dots || ".", page).href) + url.slice(dots.length);
}

/** Makes the inline links and images of the markdown at `pageUrl` absolute, and leaves its code alone. */
export function withAbsoluteLinks(markdown: string, pageUrl: string): string {
  const page = new URL(pageUrl);
  return replaceLinks(markdown, (link) => {
    // A site's own markdown may put the URL in angle brackets, or a title after it.
    const target = link.target.replace(/[^\s<>]+/, (url) => fromPage(url, page));
    return writeMarkdownLink({ ...link, target });
  });
}
