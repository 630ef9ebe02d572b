import { replaceLinks, writeMarkdownLink } from "@contentstack-webmcp/serializers/internal";

/** A URL as it is reached from the site's root. A fragment, or a URL with a scheme, stays as it is. */
export function toAbsoluteUrl(url: string, origin: string): string {
  if (/^(#|[a-z][a-z\d+.-]*:)/i.test(url)) return url;
  if (url.startsWith("//")) return new URL(origin).protocol + url;
  return url.startsWith("/") ? origin + url : `${origin}/${url}`;
}

/** Makes the inline links and images of markdown absolute, and leaves its code alone. */
export function withAbsoluteLinks(markdown: string, origin: string): string {
  return replaceLinks(markdown, (link) => {
    // A site's own markdown may put the URL in angle brackets, or a title after it.
    const target = link.target.replace(/[^\s<>]+/, (url) => toAbsoluteUrl(url, origin));
    return writeMarkdownLink({ ...link, target });
  });
}
