import type { Asset } from "@contentstack-webmcp/cda-queries";
import type {
  Collection,
  Filter,
  Found,
  Listed,
  ListRequest,
  LocaleRequest,
  Repository,
  Scalar,
  TypeInfo,
} from "@contentstack-webmcp/cda-queries/queries";
import type { OfferedField } from "../pages/facts.ts";
import type { Page } from "../pages/page.ts";
import type { Unpublished } from "../replica/withdraw.ts";
import type { LinkQuery, Links, Matches, SearchQuery } from "../stores/types.ts";

/** What every call may say of its caller. */
export interface CallContext extends LocaleRequest {
  signal?: AbortSignal;
  /** Personalize aliases. They apply to reads and lists. */
  variants?: readonly string[];
}

export interface Freshness {
  /** The age of the answer, when an outage keeps it from being current. */
  staleMs?: number;
}

export interface SearchRequest extends CallContext {
  query: string;
  /** Up to three other phrasings or translations. Their rankings are fused. */
  phrasings?: string[];
  contentType?: string;
  /** Without `contentType`, they leave out the types that lack their fields. */
  filters?: Filter[];
  limit: number;
  offset: number;
}

export interface SearchHit {
  contentType: string;
  uid: string;
  title: string;
  url?: string;
  /** The locale of the text. */
  locale: string;
  snippet: string;
  section?: string;
  /** Its key facts, and what it holds in the fields that were filtered on. */
  values?: Record<string, string>;
  /** Set when it holds only a small part of the query. */
  loose?: true;
}

export interface SearchResult extends Freshness {
  hits: SearchHit[];
  /** The locale that was searched. Left out: the master locale. */
  locale?: string;
  /** The code of that locale, the master's too. Set when nothing matches well. */
  language?: string;
  /** How many pages match well. Left out where that is unknown. */
  total?: number;
  hasMore: boolean;
  /** The words of the query that no page holds. */
  missing: string[];
  /** The content types that were searched: those that the filters fit. */
  types: TypeInfo[];
  /** Set when no replica was at hand, so that only the CDA's text fields were searched. */
  partial?: boolean;
}

export interface Overview {
  site?: { name: string; url: string; description?: string };
  /** `count` is left out where there is no replica. */
  types: (Omit<TypeInfo, "fields"> & { fields: OfferedField[]; count?: number })[];
  locales: readonly string[];
  /** Markdown links: those of the site's header or menus, where they are exposed, and its extra pages. */
  navigation: string[];
}

export interface FieldDetail extends OfferedField {
  /** A taxonomy's terms or a select's choices. */
  values?: { name: string; count?: number }[];
  /** The least and the greatest value, as a visitor would read them. */
  range?: [string, string];
}

export interface TypeDetail {
  type: TypeInfo;
  fields: FieldDetail[];
}

/** `offset` and `limit` apply to each type. */
export interface SitemapRequest extends CallContext, Omit<LinkQuery, "contentType"> {
  contentType?: string;
}

export interface Sitemap {
  /** Left out where no locale is configured and no entry is visible. */
  locale?: string;
  locales: readonly string[];
  /** The types that have such pages, each with its oldest first. */
  groups: (Links & { contentType: string; title: string })[];
  /** Set when no replica was at hand, so that only the first pages of the first types were read. */
  partial: boolean;
}

/** A site's pages. Its users do not know where they come from. Each method throws a `WebMcpError`. */
export interface ContentSource {
  overview(request: CallContext): Promise<Overview & Freshness>;
  describeType(request: CallContext & { contentType: string }): Promise<TypeDetail & Freshness>;
  byUrl(request: CallContext & { url: string }): Promise<Found<Page> & Freshness>;
  byUid(request: CallContext & { contentType: string; uid: string }): Promise<Found<Page> & Freshness>;
  list(request: CallContext & ListRequest): Promise<Listed<Page> & Freshness>;
  search(request: SearchRequest): Promise<SearchResult>;
  /** Links to the listed pages that have a URL, without their text. */
  sitemap(request: SitemapRequest): Promise<Sitemap & Freshness>;
  assets(request: CallContext & { query: string }): Promise<{ assets: Asset[]; locale: string }>;
  /** No later answer is older than this call. An unpublished entry goes even while the CDA is down. */
  refresh(unpublished?: Unpublished): Promise<void>;
}

/** The pages of one locale. Only a replica can count. */
export interface PageCollection extends Collection<Page> {
  isReplica: boolean;
  search(query: SearchQuery): Promise<Matches>;
  links(query: LinkQuery): Promise<Links>;
  countTypes?(): Promise<Map<string, number>>;
  countValues?(contentType: string, path: string): Promise<Map<Scalar, number>>;
}

export interface PageRepository extends Repository<Page> {
  in(locale: string): PageCollection;
}
