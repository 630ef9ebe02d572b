import { isSamePage, readAnswer, toPath } from "@contentstack-webmcp/cda-queries/edge";
import { INDEXES, NOT_FOUND, PAGES, toMarkdownPath, toPagePaths } from "@contentstack-webmcp/tools/edge";
import type { Lookup, Lookups } from "./lookups.ts";
import { HTML_TYPE, hasType, MARKDOWN_TYPE } from "./protocol.ts";

// The site is always asked first, so that its routes and its sign-in decide. `undefined` leaves a request to it.

type Reply = Promise<Response | undefined>;

const isMissing = (response?: Response): boolean => response?.status === 404 || response?.status === 410;
const isPage = (response?: Response): boolean => response?.status === 200 && hasType(response, HTML_TYPE);

/** The site has nothing at this file's path, or only the HTML that it shows at every path. */
const hasNoOwnFile = (response?: Response): boolean => isMissing(response) || isPage(response);

/** Without `site`, or switched off, the proxy answers in JSON. */
const ifMarkdown = (response?: Response): Response | undefined =>
  response && (response.status === 304 || hasType(response, MARKDOWN_TYPE)) ? response : undefined;

const notFound = async (lookups: Lookups): Reply => ifMarkdown(await lookups.route(NOT_FOUND));

/** The proxy's answer for a page that the site shows to this visitor. */
async function readPage(lookups: Lookups, path: string): Reply {
  const response = await lookups.route(PAGES + toMarkdownPath(path));
  const canonical = /^<([^>]+)>; rel="canonical"/.exec(response?.headers.get("link") ?? "")?.[1];
  if (!canonical) return response;
  const { pathname: ownPath, search } = new URL(canonical);
  const ownQuery = search || lookups.url.search;
  const isSameQuery = ownQuery === lookups.url.search;
  if (ownPath === path && isSameQuery) return response;
  // The proxy also reads `/Members/x` as `/members/x`, and `/item` as `/item?id=2`. The site guards the latter.
  const visit = await lookups.visit(ownPath, ownQuery);
  const isShown = isPage(visit.response) && toPath(visit.path).endsWith(toPath(ownPath));
  // A site may write a locale otherwise than its code, as `/fr` for `fr-fr`.
  const isSpeltOtherwise = isMissing(visit.response) && isSameQuery && isSamePage(ownPath, path);
  return isShown || isSpeltOtherwise ? response : notFound(lookups);
}

export async function answerIndex(lookups: Lookups): Reply {
  const { pathname } = lookups.url;
  if (!hasNoOwnFile((await lookups.visit(pathname)).response)) return undefined;
  const index = await lookups.route(pathname);
  return isMissing(index) ? ifMarkdown(index) : index;
}

/** `/docs/llms.txt`. Only the proxy knows whether `/docs` is the site's base path. */
export async function answerIndexInFolder(lookups: Lookups): Reply {
  const { pathname } = lookups.url;
  const index = await lookups.route(INDEXES + pathname);
  if (isMissing(index) || !ifMarkdown(index))
    return pathname.endsWith(".md") ? answerFile(lookups) : undefined;
  return hasNoOwnFile((await lookups.visit(pathname)).response) ? index : undefined;
}

/** A `.md` path does not say whether its page's path ends in a slash, and a site may serve only one of them. */
async function visitEitherWay(lookups: Lookups, path: string): Promise<Lookup> {
  const visit = await lookups.visit(path);
  return isMissing(visit.response) && !path.endsWith("/") ? lookups.visit(`${path}/`) : visit;
}

async function visitPage(lookups: Lookups): Promise<Lookup> {
  const visits = await Promise.all(
    toPagePaths(lookups.url.pathname).map((path) => visitEitherWay(lookups, path)),
  );
  const answered = visits.filter(({ response }) => !isMissing(response));
  return answered.find(({ response }) => response?.ok) ?? answered[0] ?? (visits[0] as Lookup);
}

/** `/about.md`. */
export async function answerFile(lookups: Lookups): Reply {
  const { pathname } = lookups.url;
  const [file, page] = await Promise.all([lookups.visit(pathname), visitPage(lookups)]);
  if (!hasNoOwnFile(file.response)) return undefined;
  const isShown = page.response?.ok || isMissing(page.response);
  if (!isShown) return isPage(file.response) ? undefined : page.response;
  const markdown = page.response?.ok ? await readPage(lookups, page.path) : await notFound(lookups);
  if (!isMissing(markdown)) return markdown;
  return isPage(file.response) ? undefined : ifMarkdown(markdown);
}

/** `/about` with `Accept: text/markdown`. The site's own answer is passed on, so that no route runs twice. */
export async function answerNegotiated(lookups: Lookups): Reply {
  const own = await lookups.own();
  if (own && isMissing(own) && !hasType(own, "json")) return (await notFound(lookups)) ?? own;
  // A page may redirect or refuse in its HTML.
  if (!own || !isPage(own) || !(await readAnswer(own.clone())).response?.ok) return own;
  const markdown = ifMarkdown(await readPage(lookups, lookups.url.pathname));
  return markdown && !isMissing(markdown) ? markdown : own;
}
