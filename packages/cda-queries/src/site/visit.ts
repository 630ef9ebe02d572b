import { decode, toPath } from "../urls/parse-url.ts";

// The one place that requests pages of the site itself.

const MAX_REDIRECTS = 5;
const MAX_HTML_BYTES = 5_000_000;

/** Sends one request and follows no redirect. `undefined` says that the site shows something else in its place. */
export type SiteFetch = (request: Request) => Response | undefined | Promise<Response | undefined>;

export interface Visit {
  /** Where it ended. */
  url: URL;
  /** Its body is unread, unless there is `html`. */
  response?: Response;
  /** Set for a page that opened. */
  html?: string;
  /** Where a redirect leads that was not followed. */
  redirect?: URL;
}

export interface VisitOptions {
  fetch: SiteFetch;
  signal: AbortSignal;
  /** Left out: those of a visitor who has no cookie. */
  headers?: Headers;
  /** Which redirects to follow. Only their path and query count. Left out: those within the origin. */
  follows?(to: URL, from: URL): boolean;
}

/** Once a page is streaming, Next can only say in its HTML that it redirects or refuses. */
const NEXT_DIGEST =
  /(?:data-dgst="|\$RX\("[^"]*","|digest\\":\\")NEXT_(?:REDIRECT;\w+;(?<to>[^"]{1,2000}?);30\d;|HTTP_ERROR_FALLBACK;(?<status>40[13]))/;
const META_REFRESH =
  /(?<!<noscript>\s{0,20})<meta\s[^<>]{0,200}?http-equiv="?refresh"?\s+content="[0-5]; ?url=(?<to>[^"]{1,2000})"/i;

/** Whole parts of a URL, so that an article on how to register is none. */
const SIGN_IN =
  /[/?&=](?:(?:wp-)?(?:log|sign)[-_]?(?:in|on|up)|o?auth\d?|authori[sz]e|authenticate|sso|saml|register|subscribe|join|paywall|unauthori[sz]ed|forbidden|anmelden|connexion)(?:[/?&=.]|$)/i;

/** Whether a URL that a visitor is led to is named like a sign-in, unlike the one that they wanted. */
export function namesSignIn(to: URL, from: URL): boolean {
  const host = to.host === from.host ? "" : `/${to.host}`;
  return SIGN_IN.test(host + to.pathname + to.search) && !SIGN_IN.test(from.pathname);
}

/** Whether a redirect leads to a sign-in: by its name, or since it carries the way back. */
export function isSignIn(to: URL, from: URL): boolean {
  const isAway = from.pathname !== "/" && !isSamePage(to.pathname, from.pathname);
  return namesSignIn(to, from) || (isAway && decode(decode(to.search)).includes(decode(from.pathname)));
}

/** At the front, or after a base path. A last segment such as `/blog/ai` is a page's name. */
const LOCALE_SEGMENT =
  /^\/[a-z]{2}([-_][a-z\d]{2,4})*(?=\/|$)|(?<=^\/[^/]+)\/[a-z]{2}([-_][a-z\d]{2,4})*(?=\/)/i;

/** Whether a path differs from another at most in its last slash, or in a locale. */
export function isSamePage(path: string, other: string): boolean {
  const forms = (each: string): string[] => [toPath(each), toPath(each).replace(LOCALE_SEGMENT, "")];
  return forms(path).some((form) => forms(other).includes(form));
}

/** Stops reading at the limit. Gives `undefined` for a longer body. */
export async function readLimited({ body }: Request | Response, maxBytes: number): Promise<Blob | undefined> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > maxBytes) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const blob = await new Response(body?.pipeThrough(counter)).blob();
  return bytes > maxBytes ? undefined : blob;
}

export const discard = (response?: Response): void => void response?.body?.cancel().catch(() => {});

/** Reads a page that opened. If its HTML redirects or refuses, gives the response that says so instead. */
export async function readAnswer(response: Response): Promise<Pick<Visit, "response" | "html">> {
  if (!response.ok || !/html/i.test(response.headers.get("content-type") ?? "")) return { response };
  const html = await (await readLimited(response, MAX_HTML_BYTES))?.text();
  if (html === undefined) throw new RangeError(`is larger than ${MAX_HTML_BYTES / 1e6} MB`);
  const { to, status } = (NEXT_DIGEST.exec(html) ?? META_REFRESH.exec(html))?.groups ?? {};
  if (status) return { response: new Response(null, { status: Number(status) }) };
  if (!to) return { response, html };
  const location = to.replace(/&amp;|\\+u0026/g, "&").replace(/[^!-~]+/g, encodeURI);
  return { response: new Response(null, { status: 307, headers: { location } }) };
}

/** Opens a URL as a browser would, but never leaves its origin. */
export async function visit(url: URL, options: VisitOptions, redirectsLeft = MAX_REDIRECTS): Promise<Visit> {
  const { fetch, signal, follows = (to) => to.origin === url.origin } = options;
  const headers = options.headers ?? { accept: "text/html", "user-agent": "contentstack-webmcp" };
  const sent = await fetch(new Request(url, { headers, signal, redirect: "manual" }));
  if (!sent) return { url };
  const { response = sent, html } = await readAnswer(sent);
  const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
  // A tab's fetch follows redirects by itself.
  if (!location || !URL.canParse(location, url))
    return { url: sent.redirected ? new URL(sent.url) : url, response, html };
  const redirect = new URL(location, url);
  if (redirectsLeft === 0 || !follows(redirect, url)) return { url, response, redirect };
  discard(response);
  return visit(
    Object.assign(new URL(url), { pathname: redirect.pathname, search: redirect.search }),
    options,
    redirectsLeft - 1,
  );
}
