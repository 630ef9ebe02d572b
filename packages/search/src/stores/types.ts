import type {
  ChangeTimes,
  ListQuery,
  Scalar,
  ScanPosition,
  SchemaOutline,
  Selection,
  Term,
} from "@contentstack-webmcp/cda-queries/internal";
import type { Page, PageCollection, Probes } from "@contentstack-webmcp/pages/internal";
import type { SearchPlan, Verdict } from "../ranking/types.ts";

export interface SearchQuery {
  /** A query, then other phrasings of it. */
  queries: string[];
  /** Left out: every listed page. */
  within?: Selection[];
  limit: number;
}

export interface Matches {
  /** Best first. A greater `limit` keeps their order. */
  hits: (Verdict & { page: Page })[];
  /** How many match well. Pages that share a URL should count, and be hits, once. */
  total?: number;
  hasMore: boolean;
  /** The query as it was understood, for snippets. */
  plan: SearchPlan;
}

/** A collection that can be searched. */
export interface PageReader extends PageCollection {
  /** Set by one that runs a clause's `inOneRow`. Otherwise the pages that it gives are checked again. */
  readonly matchesRows?: boolean;
  search(locale: string, query: SearchQuery): Promise<Matches>;
}

/** All that a replica knows beside its pages. A store keeps this JSON as it is. */
export interface IndexState {
  /** The format, the stack and the options that it was built for. */
  builtFor: string;
  /** What the site's `exclude` and `unlisted` read and decided. */
  ruleTraces: string[];
  /** Set when the traces are stored in an unlisted page instead. It changes with them. */
  ruleTracesVersion?: string;
  /** The branch that the config's branch or alias led to. */
  branch?: string;
  schema: SchemaOutline;
  /** `type.path` of each field that any entry has had a value in. */
  usedFields: string[];
  /** The locales that are whole. */
  locales: string[];
  /** The master locale's code, on a site that configures no locales. */
  masterLocale?: string;
  /** By locale, then by taxonomy. */
  terms: Record<string, Record<string, Term[]>>;
  syncToken: string;
  /** Rises with each sync. */
  revision: number;
  /** When each recent change was last read, by key. It is read again until Contentstack's CDN has it. */
  unsettled: Record<string, number>;
  /** When Sync says that each of those was removed or hidden. Never for an agent. */
  removals: ChangeTimes;
  /** When Sync says that each of those was published. */
  publishes?: ChangeTimes;
  /** When the oldest of the unsettled assets was created. */
  assetsSince?: string;
  /** What the site had answered when the pages were admitted. Left out: it was not asked. */
  site?: Probes;
  /** Every external value in its pages is at least this new. 0: some are unavailable. */
  valuesAt?: number;
  /** Why there is no text of a file, by its name. */
  fileProblems?: Record<string, string>;
  /** While it is being built: how far each type of the next locale has been read. */
  scans?: Record<string, ScanPosition>;
}

export interface PageChanges {
  locale: string;
  put: Page[];
  /** Keys. */
  remove: string[];
  /** Where processes share a store, a write must not replace one of a higher revision. */
  revision: number;
}

/** One build of a replica, and the changes made to it since. */
export interface PageStore extends PageReader {
  /** What was last saved when it was opened. */
  readonly state?: IndexState;
  /** The memory that its pages take in this process. */
  readonly bytes?: number;
  /** Of two pages with the same value, the lower UID comes first. */
  list(locale: string, query: ListQuery): Promise<{ items: Page[]; total: number }>;
  countTypes(locale: string): Promise<Map<string, number>>;
  countValues(locale: string, contentType: string, path: string): Promise<Map<Scalar, number>>;
  /** Once it has finished, every earlier write shows in reads. */
  saveState(state: IndexState): Promise<void>;
  write(changes: PageChanges): Promise<void>;
  /** The keys of the pages, in any locale, that have any of these among their dependencies. */
  findDependents(keys: string[]): Promise<string[]>;
}

export interface Draft extends PageStore {
  /** Replaces the store that `open` gives, in one step. */
  publish(): Promise<void>;
}

/** Where a replica is kept. Implement it to use a service of your own. */
export interface SearchIndex {
  /** The published store, if there is one. */
  open(): Promise<PageStore | undefined>;
  /** The unpublished store, if `canResume` accepts its state, or else a new, empty one in its place. */
  draft(canResume: (state: IndexState) => boolean): Promise<Draft>;
  /** Removes what an earlier format left, once its servers are gone. */
  removeEarlierFormats?(): Promise<void>;
}

/** An entry or asset that agents may no longer see. */
export interface Unpublished {
  contentType: string;
  uid: string;
  /** Left out: in every locale. */
  locale?: string;
  /** The name and the aliases of its branch. Left out: ours. */
  branches?: string[];
}
