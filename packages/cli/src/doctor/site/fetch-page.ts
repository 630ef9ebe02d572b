import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import { quote } from "@contentstack-webmcp/cda-queries/internal";
import { type HtmlPage, readHtml } from "./read-html.ts";

export const CONCURRENCY = 4;
const TIMEOUT_MS = 20_000;
const MAX_BYTES = 5_000_000;
const MAX_REDIRECTS = 5;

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

async function readText(response: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

async function follow(url: URL, origin: string, signal: AbortSignal, redirects = 0): Promise<Fetched> {
  if (url.origin !== origin) return { problem: `leads to ${url.origin}, which is another site` };
  if (redirects > MAX_REDIRECTS) return { problem: "redirects without end" };
  const headers = { accept: "text/html", "user-agent": "contentstack-webmcp-doctor" };
  const response = await fetch(url, { headers, signal, redirect: "manual" });
  if (response.ok && /html/i.test(response.headers.get("content-type") ?? "html")) {
    const text = await readText(response);
    if (text === undefined) return { problem: `is larger than ${MAX_BYTES / 1e6} MB` };
    return { html: readHtml(text, url), path: url.pathname };
  }
  await response.body?.cancel();
  const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
  if (location) return follow(new URL(location, url), origin, signal, redirects + 1);
  return {
    problem: response.ok ? "is not an HTML page" : `answers ${response.status}`,
    status: response.status,
  };
}

/** Gives the function that fetches a page of one origin, each path once. It sends no token or cookie. */
export function createPageFetcher(origin: string): FetchPage {
  const fetched = new Map<string, Promise<Fetched>>();
  async function load(path: string): Promise<Fetched> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      return await follow(new URL(path, origin), origin, signal);
    } catch (error) {
      if (signal.aborted) return { problem: `gives no answer in ${TIMEOUT_MS / 1000} seconds` };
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
