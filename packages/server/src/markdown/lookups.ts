import { HTML_TYPE, OWN_REQUEST, SITE_HOST, toPath } from "./protocol.ts";

/** Sends a request through the whole site. `undefined` says that the site shows something else in its place. */
export type SiteFetch = (request: Request) => Response | undefined | Promise<Response | undefined>;

export interface Visit {
  /** Where it ended. */
  path: string;
  response?: Response;
}

const MAX_REDIRECTS = 3;
const CONDITIONS = ["if-none-match", "if-modified-since", "if-match", "if-unmodified-since", "range"];
/** A reverse proxy may add these, and `fetch` refuses them. */
const HOP_BY_HOP = ["connection", "keep-alive", "upgrade", "transfer-encoding", "expect"];

const withoutLocale = (path: string): string => path.replace(/^\/[a-z]{2}([-_][a-z\d]{2,4})*(?=\/|$)/i, "");

/** Whether a path differs from another at most in its last slash, or in a locale at the front. */
export function isSamePage(path: string, other: string): boolean {
  const forms = (each: string): string[] => [toPath(each), withoutLocale(toPath(each))];
  return forms(path).some((form) => forms(other).includes(form));
}

/** The requests that are made for one visitor, with that visitor's cookies and credentials. */
export class Lookups {
  readonly url: URL;
  readonly #responses: Response[] = [];

  constructor(
    readonly request: Request,
    readonly fetchSite: SiteFetch,
    readonly basePath: string,
  ) {
    this.url = new URL(request.url);
  }

  /** The site's own answer to the visitor's request. */
  own(): Promise<Response | undefined> {
    return this.#send(this.url, new Headers(this.request.headers));
  }

  /** Opens a path as a browser would, but follows only redirects to the same page. */
  async visit(path: string, search = this.url.search, redirectsLeft = MAX_REDIRECTS): Promise<Visit> {
    const headers = new Headers(this.request.headers);
    for (const name of CONDITIONS) headers.delete(name);
    headers.set("accept", HTML_TYPE);
    const url = this.#at(path, search);
    const response = await this.#send(url, headers);
    const location = response?.headers.get("location");
    const next = location && URL.canParse(location, url) ? new URL(location, url).pathname : path;
    // A redirect that keeps the path, such as to `/?sign-in`, is the site's answer.
    const follows = redirectsLeft > 0 && next !== path && isSamePage(next, path);
    return follows ? this.visit(next, search, redirectsLeft - 1) : { path, response };
  }

  /** Asks the proxy for one of its markdown routes. */
  route(route: string): Promise<Response | undefined> {
    const { headers } = this.request;
    const url = this.#at(this.basePath + route);
    url.searchParams.set(SITE_HOST, headers.get("host") ?? this.url.host);
    return this.#send(url, new Headers(headers));
  }

  /** Frees the connections of all responses but the one that is sent on. */
  close(kept?: Response): void {
    for (const { body } of this.#responses) if (body !== kept?.body) body?.cancel().catch(() => {});
  }

  /** Set as a pathname, so that a path such as `//host` cannot name another server. */
  #at(path: string, search = this.url.search): URL {
    return Object.assign(new URL(this.url), { pathname: path, search });
  }

  async #send(url: URL, headers: Headers): Promise<Response | undefined> {
    for (const name of HOP_BY_HOP) headers.delete(name);
    headers.set(OWN_REQUEST, "1");
    // A body may be sent on with its headers, and `fetch` would unpack a compressed one.
    headers.set("accept-encoding", "identity");
    const response = await this.fetchSite(
      new Request(url, { headers, redirect: "manual", signal: this.request.signal }),
    );
    if (response) this.#responses.push(response);
    return response;
  }
}
