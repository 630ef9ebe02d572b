// What `serveMarkdown` and the proxy agree on.

export const DEFAULT_BASE_PATH = "/api/contentstack";
export const MARKDOWN_TYPE = "text/markdown";
/** The parameter that gives the visitor's host, and asks for links to the site's own URLs. */
export const SITE_HOST = "_site";
/** Marks a request of `serveMarkdown`, which it then leaves to the site. It grants nothing. */
export const OWN_REQUEST = "x-contentstack-webmcp-lookup";

export const HTML_TYPE = "text/html";

/** How much a request wants a type that it names. A wildcard does not count, since browsers send one. */
export function weightOf({ headers }: Request, type: string): number {
  const ranges = (headers.get("accept") ?? "").toLowerCase().split(",");
  const range = ranges.find((each) => each.split(";")[0]?.trim() === type);
  return range ? Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) : 0;
}

export function prefersMarkdown(request: Request): boolean {
  const weight = weightOf(request, MARKDOWN_TYPE);
  return weight > 0 && weight >= weightOf(request, HTML_TYPE);
}

export const hasType = ({ headers }: Response, type: string): boolean =>
  headers.get("content-type")?.toLowerCase().includes(type) ?? false;
