import { isSamePage, namesSignIn } from "@contentstack-webmcp/cda-queries/edge";
import { serveMarkdown } from "@contentstack-webmcp/server/markdown";
import { type NextFetchEvent, type NextMiddleware, NextRequest, NextResponse } from "next/server.js";

export { toMarkdownPath } from "@contentstack-webmcp/server/markdown";

export interface MarkdownOptions {
  /** Where the route handlers are. Default: `/api/contentstack`. */
  basePath?: string;
}

type Run = (url: URL) => Promise<Response>;

/** Whether middleware lets a request through to its page, which a rewrite may find at another path. */
async function letsThrough({ headers }: Response, url: URL, run: Run): Promise<boolean> {
  const rewrite = headers.get("x-middleware-rewrite");
  if (!rewrite) return headers.has("x-middleware-next");
  const target = new URL(rewrite);
  if (isSamePage(target.pathname, url.pathname)) return true;
  if (namesSignIn(target, url)) return false;
  // A gate shows the same page for any path near this one.
  const other = (await run(new URL("no-such-page", url))).headers.get("x-middleware-rewrite");
  return !other || new URL(other).pathname !== target.pathname;
}

/** Middleware cannot call the app, so it asks its own server over HTTP. */
async function fetchOwnServer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  // Behind a proxy that ends TLS, the URL says https. Next names where it really listens in this variable.
  const origin = process.env.__NEXT_PRIVATE_ORIGIN || url.origin;
  const { headers, signal } = request;
  const fetched = await fetch(origin + url.pathname + url.search, { headers, signal, redirect: "manual" });
  const response = new Response(fetched.body, fetched);
  // They describe the inner exchange, and Next would act on its own `x-middleware-` ones.
  const inner =
    /^(x-middleware-|content-encoding$|content-length$|transfer-encoding$|connection$|keep-alive$)/;
  for (const [name] of fetched.headers) if (inner.test(name)) response.headers.delete(name);
  // Next refuses a relative redirect from middleware.
  const location = fetched.headers.get("location");
  if (location) response.headers.set("location", new URL(location, url).href);
  return response;
}

/**
 * Serves markdown at the site's own URLs: `/about.md`, `/llms.txt`, and `/about` for
 * `Accept: text/markdown`. Pass it the site's own middleware, if there is one.
 *
 * @example
 * // proxy.ts, or middleware.ts before Next 16
 * export default withMarkdown();
 */
export function withMarkdown(
  middleware?: NextMiddleware,
  { basePath = "/api/contentstack" }: MarkdownOptions = {},
): (request: NextRequest, event: NextFetchEvent) => Promise<Response> {
  const routesFolder = `/${basePath}/`.replace(/\/+/g, "/");
  return (request, event) => {
    const run = async (each: NextRequest): Promise<Response> =>
      (await middleware?.(each, event)) ?? NextResponse.next();

    async function fetchSite(lookup: Request): Promise<Response | undefined> {
      const url = new URL(lookup.url);
      if (url.pathname.startsWith(routesFolder)) return fetchOwnServer(lookup);
      // Made from its parts, since the edge runtime of Next 15 drops the headers of a request that it copies.
      const runAt: Run = (at) => run(new NextRequest(at, { headers: lookup.headers, signal: lookup.signal }));
      // Asked here as well, since a fetch loses the visitor's Host and hides a rewrite to a sign-in page.
      const verdict = await runAt(url);
      if (await letsThrough(verdict, url, runAt)) return fetchOwnServer(lookup);
      return verdict.ok ? undefined : verdict;
    }
    return serveMarkdown(request, { basePath, fetch: fetchSite, next: () => run(request) });
  };
}
