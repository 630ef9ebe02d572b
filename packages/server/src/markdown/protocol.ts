// What `serveMarkdown` and the proxy agree on.

export const DEFAULT_BASE_PATH = "/api/contentstack";
export const MARKDOWN_TYPE = "text/markdown";
/** The parameter that gives the visitor's host, and asks for links to the site's own URLs. */
export const SITE_HOST = "_site";
/** Marks a request of `serveMarkdown`, which it then leaves to the site. It grants nothing. */
export const OWN_REQUEST = "x-contentstack-webmcp-lookup";

/** One leading slash and no trailing one. The root is the empty string. */
export const toPath = (typed: string): string => `/${typed}/`.replace(/\/+/g, "/").slice(0, -1);
