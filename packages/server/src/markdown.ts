import { discard, type SiteFetch, toPath } from "@contentstack-webmcp/cda-queries/edge";
import {
  endsInIndexPath,
  isIndexPath,
  isWebMcpEnabled,
  toMarkdownPath,
} from "@contentstack-webmcp/tools/edge";
import { answerFile, answerIndex, answerIndexInFolder, answerNegotiated } from "./markdown/answers.ts";
import { Lookups } from "./markdown/lookups.ts";
import {
  DEFAULT_BASE_PATH,
  HTML_TYPE,
  hasType,
  MARKDOWN_TYPE,
  OWN_REQUEST,
  prefersMarkdown,
  weightOf,
} from "./markdown/protocol.ts";

// This entry holds no config and no token, so that it can run in middleware.

export { toMarkdownPath };

export interface MarkdownOptions {
  /** Sends another request through the whole site, with its sign-in and the proxy, and follows no redirect. */
  fetch: SiteFetch;
  /** Gives the site's own answer to this request. */
  next(): Response | Promise<Response>;
  /** Where the proxy is. Default: `/api/contentstack`. */
  basePath?: string;
}

const FILE_EXTENSION = /\.(?!html?$)[a-z][a-z\d]{0,4}$/i;

function chooseAnswer(request: Request, path: string): typeof answerFile | undefined {
  if (isIndexPath(path)) return answerIndex;
  if (endsInIndexPath(path)) return answerIndexInFolder;
  if (path.endsWith(".md")) return answerFile;
  return prefersMarkdown(request) ? answerNegotiated : undefined;
}

/** A copy, since the headers of a fetched response cannot be changed. */
function varyingByAccept(response: Response): Response {
  const copy = new Response(response.body, response);
  copy.headers.append("vary", "Accept");
  return copy;
}

function withAlternate(response: Response, request: Request, { pathname, search }: URL): Response {
  // Middleware runs before there is a body, and has only the request to go by.
  const isHtml = response.headers.has("content-type")
    ? hasType(response, HTML_TYPE)
    : weightOf(request, HTML_TYPE) > 0 && !FILE_EXTENSION.test(pathname);
  if (response.status !== 200 || !isHtml) return response;
  const copy = varyingByAccept(response);
  const target = toMarkdownPath(toPath(pathname)) + search;
  copy.headers.append("link", `<${target}>; rel="alternate"; type="${MARKDOWN_TYPE}"`);
  return copy;
}

/** The site may have let in only this visitor, and some CDNs ignore `Vary`. */
function forOneVisitor(response: Response, { method }: Request): Response {
  if (method === "HEAD") discard(response);
  const copy = varyingByAccept(method === "HEAD" ? new Response(null, response) : response);
  const isSitesOwn = copy.ok && !hasType(copy, MARKDOWN_TYPE);
  const isNoStore = copy.headers.get("cache-control")?.includes("no-store");
  if (!isSitesOwn && !isNoStore) copy.headers.set("cache-control", "private, no-cache");
  return copy;
}

/**
 * Serves the proxy's markdown at the site's own URLs: `/about.md`, `/llms.txt`, and `/about` for
 * `Accept: text/markdown`. A visitor gets a page's markdown only if the site gives that visitor its HTML.
 *
 * @example
 * app.use(async (context, next) => {
 *   const own = async () => next().then(() => context.res);
 *   context.res = await serveMarkdown(context.req.raw, { fetch: app.fetch, next: own });
 * });
 */
export async function serveMarkdown(request: Request, options: MarkdownOptions): Promise<Response> {
  const url = new URL(request.url);
  const basePath = toPath(options.basePath ?? DEFAULT_BASE_PATH);
  const isRead = request.method === "GET" || request.method === "HEAD";
  const isApi = ["/api", basePath].some((folder) => folder && url.pathname.startsWith(`${folder}/`));
  if (!isRead || isApi || request.headers.has(OWN_REQUEST) || !isWebMcpEnabled()) return options.next();

  const answer = chooseAnswer(request, url.pathname);
  if (!answer) return withAlternate(await options.next(), request, url);
  const lookups = new Lookups(request, options.fetch, basePath);
  const response = await answer(lookups).catch((error: unknown) => {
    if (!request.signal.aborted)
      console.error("[contentstack-webmcp] Markdown could not ask the site:", error);
    return undefined;
  });
  lookups.close(response);
  return response ? forOneVisitor(response, request) : options.next();
}
