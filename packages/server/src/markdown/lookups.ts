import { discard, isSamePage, type SiteFetch, visit } from "@contentstack-webmcp/cda-queries/edge";
import { HTML_TYPE, OWN_REQUEST, SITE_HOST } from "./protocol.ts";

export interface Lookup {
  /** Where it ended. */
  path: string;
  response?: Response;
}

const CONDITIONS = ["if-none-match", "if-modified-since", "if-match", "if-unmodified-since", "range"];
/** A reverse proxy may add these, and `fetch` refuses them. */
const HOP_BY_HOP = ["connection", "keep-alive", "upgrade", "transfer-encoding", "expect"];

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
    return this.#send(new Request(this.url, { headers: this.request.headers }));
  }

  /** Opens a path as a browser would, but follows only redirects to the same page. */
  async visit(path: string, search = this.url.search): Promise<Lookup> {
    const headers = new Headers(this.request.headers);
    for (const name of CONDITIONS) headers.delete(name);
    headers.set("accept", HTML_TYPE);
    const { url, response } = await visit(this.#at(path, search), {
      fetch: (request) => this.#send(request),
      headers,
      signal: this.request.signal,
      // A redirect that keeps the path, such as to `/?sign-in`, is the site's answer.
      follows: (to, from) => to.pathname !== from.pathname && isSamePage(to.pathname, from.pathname),
    });
    return { path: url.pathname, response };
  }

  /** Asks the proxy for one of its markdown routes. */
  route(route: string): Promise<Response | undefined> {
    const { headers } = this.request;
    const url = this.#at(this.basePath + route);
    url.searchParams.set(SITE_HOST, headers.get("host") ?? this.url.host);
    return this.#send(new Request(url, { headers }));
  }

  /** Frees the connections of all responses but the one that is sent on. */
  close(kept?: Response): void {
    for (const response of this.#responses) if (response.body !== kept?.body) discard(response);
  }

  /** Set as a pathname, so that a path such as `//host` cannot name another server. */
  #at(path: string, search = this.url.search): URL {
    return Object.assign(new URL(this.url), { pathname: path, search });
  }

  async #send({ url, headers }: Request): Promise<Response | undefined> {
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
