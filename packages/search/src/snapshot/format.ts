import type { CdaConfig, Scalar, TypeInfo } from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages/internal";
import type { IndexState } from "../stores/types.ts";

// What a snapshot's files hold. Released readers depend on it: a change that they cannot read needs a new
// format, and readers must go on opening the earlier ones (see test/fixtures).

export const SNAPSHOT_FORMAT = 2;
export const READABLE_FORMATS = [1, SNAPSHOT_FORMAT];
export const GENERATOR = "contentstack-webmcp";
/** The one file that is not named by its content. */
export const MANIFEST = "manifest.json";
export const DATA_FOLDER = "data";

/** The start of the SHA-256 of a file's text, which is also its name. */
export type Hash = string;

export const pathOf = (hash: Hash): string => `${DATA_FOLDER}/${hash}.json`;

/** The keys from `from` up to the next branch's are in the file `hash`, which has `count` rows below it. */
export type Branch = [from: string, count: number, hash: Hash];
export type Row<Value> = [key: string, value: Value];

/** The root of a B-tree of rows, sorted by key. Its files hold branches, and rows at the last of `depth` levels. */
export interface TableRoot {
  depth: number;
  branches: Branch[];
}

export interface Manifest {
  generator: typeof GENERATOR;
  format: number;
  /** Where Sync reads on from. It is of no use without the delivery token. */
  syncToken: string;
  config: Pick<CdaConfig, "site" | "extraPages"> & { maxReadChars?: number };
  /** As configured. Empty: the master locale alone. */
  locales: readonly string[];
  masterLocale?: string;
  types: TypeInfo[];
  /** As in `IndexState`. */
  valuesAt?: number;
  /** A `LocaleIndex` for each locale. */
  indexes: Record<string, Hash>;
  /** Set for a site that maps its own URLs. */
  siteUrls?: SiteUrls;
  /** A sealed `ServerIndex`. */
  server: Hash;
}

/** The manifest of a snapshot that is for servers alone. All of its other files are sealed too. */
export interface SealedManifest extends Pick<Manifest, "generator" | "format"> {
  /** The `Manifest`. */
  sealed: string;
}

/** The listed pages of one locale. A page's id is its place in `pages`. */
export interface LocaleIndex {
  /** How many pages each type has, in the order of their ids. */
  counts: [contentType: string, count: number][];
  /** How many pages each language has. */
  languages: [language: string, count: number][];
  /** Of all pages together, in words. */
  length: number;
  /** `DocumentColumns`. */
  documents: Hash;
  /** By taxonomy, its published terms. */
  taxonomies: Hash;
  /** `PublicPage` by key. */
  pages: TableRoot;
  /** `PageLink` by key, so that a sitemap loads no page. */
  links: TableRoot;
  /** The keys of the pages, by the path of their stored URL. */
  paths: TableRoot;
  /** `Column` by `columnKey`. */
  columns: TableRoot;
  /** How many pages hold each term. Apart from the postings, so that a look-up of "the" stays small. */
  frequencies: TableRoot;
  /** `PostingList` by term. */
  postings: TableRoot;
}

export type PublicPage = Omit<Page, "key" | "dependencies">;
/** The first three are indexed by id. Format 1 lacks the last. */
export type DocumentColumns = [
  lengths: number[],
  titleLengths: number[],
  prominences: number[],
  sharedPlaces?: [id: number, place: string][],
];

/** What each page of a type holds at one path of its `values`. */
export type Column = Scalar[][];
/** Each id is given as its distance from the one before. */
export type PostingList = [gaps: number[], occurrences: number[]];

export const columnKey = (contentType: string, path: string): string => `${contentType} ${path}`;

/** What the site's `urls.fromSite` gives for a URL. */
export type SiteUrl = [url: string, storedPath: string, locale?: string];

export interface SiteUrls {
  /** By locale. */
  homePages: Record<string, SiteUrl>;
  /** `SiteUrl[]` by the path at which the site serves a page. */
  byPath: TableRoot;
}

/** What only a server needs. It names hidden things, so it is sealed even in a public snapshot. */
export interface ServerIndex {
  state: Omit<IndexState, "syncToken" | "revision">;
  /** The state's `ruleTraces`, as `packTraces` gives them. */
  packedRuleTraces?: string;
  /** Repeats the manifest's, so that a server reads only files that the token's holder wrote. */
  indexes: Record<string, Hash>;
  /** A sealed `UnlistedPage[]`, for each locale that has any. */
  unlisted: Record<string, Hash | undefined>;
  /** The keys of pages, by the key of what they depend on. Its files are sealed. */
  dependents: TableRoot;
}

export type UnlistedPage = Pick<Page, "contentType" | "uid" | "locale" | "storedUrl">;

/** A snapshot cannot be used. The message says why, for the site's developer. */
export class SnapshotError extends Error {
  override readonly name = "SnapshotError";
}

const HASH_BYTES = 8;

export const sha256 = async (text: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));

export async function hashOf(text: string): Promise<Hash> {
  const bytes = (await sha256(text)).subarray(0, HASH_BYTES);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
