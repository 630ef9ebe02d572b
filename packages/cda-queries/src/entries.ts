import { findAssets } from "./cda/assets.ts";
import { type CdaContext, loadPolicy } from "./cda/context.ts";
import { ReferenceResolver } from "./cda/references.ts";
import { createCdaRepository, findMasterLocale } from "./cda/repository.ts";
import { findCandidates } from "./cda/search-entries.ts";
import type { CdaClient, RequestOptions } from "./http/client.ts";
import { withDeadline } from "./http/deadline.ts";
import type { Admitted } from "./policy/policy.ts";
import type { FilterField } from "./queries/filter-fields.ts";
import { type ListRequest, list } from "./queries/list.ts";
import { type LocaleRequest, localesOf, resolveLocale } from "./queries/locale.ts";
import { checkUid, type Found, readByUid, readByUrl } from "./queries/read.ts";
import { findType } from "./queries/type-info.ts";
import type { Asset, ContentType, ExposedEntry } from "./types.ts";

// The queries that a site's own code calls. They ask the CDA, and give entries rather than pages.

export type LocaleOptions = LocaleRequest & Pick<RequestOptions, "signal" | "variants">;

export interface FoundEntry {
  /** With its references and embeds resolved. */
  entry: ExposedEntry;
  /** The locale that was asked for. After a fallback, `entry.locale` differs. */
  locale: string;
  /** Further entries at the same URL. */
  others: Pick<ExposedEntry, "uid" | "_content_type_uid" | "title">[];
}

export interface ListOptions extends ListRequest, LocaleOptions {
  /** The top-level fields wanted beside title, URL and those filtered or sorted on. Left out: all. */
  fields?: string[];
}

export interface FoundEntries {
  entries: ExposedEntry[];
  /** Left out: the master locale. */
  locale?: string;
}

export interface EntryList extends FoundEntries {
  /** Left out where counting would tell of hidden entries. */
  total?: number;
  hasMore: boolean;
  /** The fields that were filtered or sorted on. */
  shown: FilterField[];
}

export interface SearchEntriesOptions extends LocaleOptions {
  query: string;
  /** Left out: every listed type. */
  contentType?: string;
}

function withContext<Result>(
  client: CdaClient,
  { signal, variants }: LocaleOptions,
  call: (context: CdaContext) => Promise<Result>,
): Promise<Result> {
  return withDeadline(client.limits.timeoutMs, signal, async (signal) =>
    call({ client, policy: await loadPolicy(client, { signal }), signal, variants }),
  );
}

async function resolve(context: CdaContext, locale: string, entries: Admitted[]): Promise<ExposedEntry[]> {
  const resolved = await new ReferenceResolver({ ...context, locale }).resolve(entries);
  return resolved.map(({ entry }) => entry);
}

async function toFoundEntry(context: CdaContext, found: Found<Admitted>): Promise<FoundEntry> {
  const [entry] = await resolve(context, found.readIn, [found.item]);
  const others = found.others.map(({ uid, contentType, title }) => ({
    uid,
    _content_type_uid: contentType,
    title,
  }));
  return { entry: entry as ExposedEntry, locale: found.locale, others };
}

/**
 * Reads one entry. A hidden one throws the same `not_found` as a missing one.
 *
 * @example
 * const { entry } = await getEntryByUid(client, { contentType: "article", uid: "blt0123456789abcdef" });
 */
export async function getEntryByUid(
  client: CdaClient,
  options: LocaleOptions & { contentType: string; uid: string },
): Promise<FoundEntry> {
  checkUid(options.uid);
  return withContext(client, options, async (context) =>
    toFoundEntry(context, await readByUid(createCdaRepository(context), options)),
  );
}

/**
 * Reads the entry at a URL of the site. The locale is `locale`, else the URL's, else the page's.
 *
 * @example
 * const { entry } = await getEntryByUrl(client, { url: "https://example.com/fr/about/?ref=nav" });
 */
export function getEntryByUrl(
  client: CdaClient,
  options: LocaleOptions & { url: string },
): Promise<FoundEntry> {
  return withContext(client, options, async (context) =>
    toFoundEntry(context, await readByUrl(createCdaRepository(context), options)),
  );
}

/**
 * Lists the entries of one type. Filters and sort are checked against the exposed schema.
 *
 * @example
 * await listEntries(client, { contentType: "product", filters: [{ field: "price", op: "lt", value: 50 }] });
 */
export function listEntries(client: CdaClient, options: ListOptions): Promise<EntryList> {
  return withContext(client, options, async (context) => {
    const { items, locale, total, hasMore, shown } = await list(
      createCdaRepository(context, options.fields),
      options,
    );
    return {
      entries: await resolve(context, locale, items),
      total,
      hasMore,
      shown,
      locale: locale || undefined,
    };
  });
}

/**
 * Finds at most 30 entries by patterns over their exposed text fields. The CDA cannot match JSON rich
 * text, and does match the markup of HTML fields, so for ranked search use `@contentstack-webmcp/search`.
 *
 * @example
 * const { entries } = await searchEntries(client, { query: "café prices", contentType: "article" });
 */
export function searchEntries(client: CdaClient, options: SearchEntriesOptions): Promise<FoundEntries> {
  return withContext(client, options, async (context) => {
    const repository = createCdaRepository(context);
    const types = options.contentType ? [findType(repository.types, options.contentType)] : repository.types;
    const locale = await resolveLocale(repository, options);
    const within = types.map(({ uid }) => ({ contentType: uid, where: [] }));
    const candidates = await findCandidates({ ...context, locale }, options.query, within);
    return { entries: await resolve(context, locale, candidates), locale: locale || undefined };
  });
}

/** As `searchAssets`, with the locale that was searched. */
export function findSiteAssets(
  client: CdaClient,
  options: LocaleOptions & { query: string },
): Promise<{ assets: Asset[]; locale: string }> {
  return withContext(client, options, async (context) => {
    const locale = await resolveLocale(createCdaRepository(context), options);
    const code = locale || ((await findMasterLocale(context)) ?? "");
    return { assets: await findAssets({ ...context, locale: code }, options.query), locale };
  });
}

/**
 * Finds published assets by title, file name and description, best first: up to 100 that hold every word,
 * or else any. `exclude` is asked of each, with the content type `sys_assets`.
 *
 * @example
 * const [brochure] = await searchAssets(client, { query: "tent brochure" });
 */
export function searchAssets(
  client: CdaClient,
  options: LocaleOptions & { query: string },
): Promise<Asset[]> {
  return findSiteAssets(client, options).then(({ assets }) => assets);
}

/**
 * The content types that agents may search, list and read, without their hidden fields.
 *
 * @example
 * const uids = (await listContentTypes(client)).map((type) => type.uid);
 */
export async function listContentTypes(
  client: CdaClient,
  { signal }: Pick<RequestOptions, "signal"> = {},
): Promise<ContentType[]> {
  return (await loadPolicy(client, { signal })).listed;
}

/** The configured locales, or else the master locale. */
export async function listLocales(client: CdaClient, signal?: AbortSignal): Promise<readonly string[]> {
  if (client.locales.length > 0) return client.locales;
  return withContext(client, { signal }, (context) => localesOf(createCdaRepository(context)));
}
