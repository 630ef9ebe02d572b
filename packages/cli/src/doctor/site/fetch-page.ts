import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import { discard, quote, type SiteFetch, type Visit, visit } from "@contentstack-webmcp/cda-queries/internal";
import { type HtmlPage, readHtml } from "./read-html.ts";

export const CONCURRENCY = 4;
const TIMEOUT_MS = 20_000;

/** `path` is where the redirects ended. A `problem` completes a sentence about the URL. */
export type Fetched =
  { html: HtmlPage; path: string } | { html?: undefined; problem: string; status?: number };
export type FetchPage = (path: string) => Promise<Fetched>;

/** Reads the value of `--site` as people type it, with or without a scheme. */
export function parseSiteUrl(typed: string): URL {
  const text = typed.trim();
  const scheme = /^(localhost|127\.0\.0\.1|\[::1\])(?![\w.-])/i.test(text) ? "http" : "https";
  const whole = text.includes("://") ? text : `${scheme}://${text}`;
  const url = /^https?:\/\/[^/]/i.test(whole) && URL.canParse(whole) ? new URL(whole) : undefined;
  if (url && !url.username && !url.password) return url;
  const message = url
    ? "--site takes a URL without a user name or password."
    : `--site takes a URL such as https://example.com, not ${quote(typed)}.`;
  throw new WebMcpError("invalid_input", message);
}

function toFetched({ url, response, html, redirect }: Visit): Fetched {
  discard(response);
  if (html !== undefined) return { html: readHtml(html, url), path: url.pathname };
  if (redirect?.origin === url.origin) return { problem: "redirects without end" };
  if (redirect) return { problem: `leads to ${redirect.origin}, which is another site` };
  return {
    problem: response?.ok ? "is not an HTML page" : `answers ${response?.status}`,
    status: response?.status,
  };
}

/** Gives the function that fetches a page of one origin, each path once. It sends no token or cookie. */
export function createPageFetcher(origin: string, send: SiteFetch = fetch): FetchPage {
  const fetched = new Map<string, Promise<Fetched>>();
  async function load(path: string): Promise<Fetched> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const url = new URL(path, origin);
      if (url.origin !== origin) return { problem: `leads to ${url.origin}, which is another site` };
      return toFetched(await visit(url, { fetch: send, signal }));
    } catch (error) {
      if (signal.aborted) return { problem: `gives no answer in ${TIMEOUT_MS / 1000} seconds` };
      if (error instanceof RangeError) return { problem: error.message };
      const { message } = ((error as Error).cause ?? error) as Error;
      return { problem: `cannot be reached (${message || "no connection"})` };
    }
  }
  return (path) => {
    const page = fetched.get(path) ?? load(path);
    fetched.set(path, page);
    return page;
  };
}
