import type { Asset, Found, Listed, ListRequest } from "@contentstack-webmcp/cda-queries/internal";
import {
  type CallContext,
  describeListedType,
  listPages,
  type Overview,
  overview,
  type Page,
  type PageRepository,
  pageByUid,
  pageByUrl,
  type Sitemap,
  type SitemapRequest,
  type Survey,
  type SurveyRequest,
  sitemap,
  survey,
  type TypeDetail,
} from "@contentstack-webmcp/pages/internal";
import type { PageReader, Unpublished } from "../stores/types.ts";
import type { SearchRequest, SearchResult } from "./search.ts";

/** Why an answer may be worse than usual. */
export interface Freshness {
  /** Its age, when the CDA is too slow or is down. */
  staleMs?: number;
  /** Set when the call ran out of time before the replica was whole. */
  isLoading?: boolean;
  /** A sentence on anything else that is old or missing. */
  caveat?: string;
}

/** What a call does once the source has chosen where its pages come from. */
export type Query<Result> = (repository: PageRepository<PageReader>) => Promise<Result>;

/** What tools call. They do not know where its pages come from. Each method throws a `WebMcpError`. */
export abstract class ContentSource {
  /** A hit always names a section if its page is longer than `maxReadChars`. */
  constructor(readonly maxReadChars = 0) {}

  byUrl = (request: CallContext & { url: string }): Promise<Found<Page> & Freshness> =>
    this.run(request, "pages", (pages) => pageByUrl(pages, request));

  byUid = (request: CallContext & { contentType: string; uid: string }): Promise<Found<Page> & Freshness> =>
    this.run(request, "pages", (pages) => pageByUid(pages, request));

  list = (request: CallContext & ListRequest): Promise<Listed<Page> & Freshness> =>
    this.run(request, "pages", (pages) => listPages(pages, request));

  overview = (request: CallContext): Promise<Overview & Freshness> =>
    this.run(request, "site", (pages) => overview(pages, request));

  describeType = (request: CallContext & { contentType: string }): Promise<TypeDetail & Freshness> =>
    this.run(request, "site", (pages) => describeListedType(pages, request));

  survey = (request: SurveyRequest): Promise<Survey & Freshness> =>
    this.run(request, "pages", (pages) => survey(pages, request));

  /** Links to the listed pages that have a URL, without their text. */
  sitemap = (request: SitemapRequest): Promise<Sitemap & Freshness> =>
    this.run(request, "site", (pages) => sitemap(pages, request));

  search = async (request: SearchRequest): Promise<SearchResult & Freshness> => {
    // A tab that only reads does without the code of search.
    const { checkSearch, search } = await import("./search.ts");
    // Checked first, so that a bad query starts no download.
    const checked = checkSearch(request);
    const find = () => this.run(request, "site", (pages) => search(pages, checked, this.maxReadChars));
    const found = await find();
    // What was asked for may be in a file that is still being read.
    const mayImprove = found.caveat && found.hits.every(({ loose }) => loose);
    return mayImprove && (await this.waitForChores?.(request.signal)) ? find() : found;
  };

  abstract assets(request: CallContext & { query: string }): Promise<{ assets: Asset[]; locale: string }>;

  /** No later answer is older than this call. An unpublished entry goes even while the CDA is down. */
  abstract refresh(unpublished?: Unpublished): Promise<void>;

  /** Gives whether the work behind the calls has ended within a short wait. */
  protected waitForChores?(signal?: AbortSignal): Promise<boolean>;

  /** Runs a query on the best pages that there are. One about the whole site is worth a download of it. */
  protected abstract run<Result extends object>(
    call: CallContext & { url?: string },
    about: "pages" | "site",
    query: Query<Result>,
  ): Promise<Result & Freshness>;
}
