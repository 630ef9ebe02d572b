import { isRejection } from "../http/errors.ts";
import { BATCH_SIZE } from "../http/paging.ts";
import { ASSETS, parseKey } from "../keys.ts";
import { externalFieldsOf } from "../policy/external-fields.ts";
import type { Admitted } from "../policy/policy.ts";
import { isRichText, leafFields, toArray } from "../schema.ts";
import type { ContentType, Entry } from "../types.ts";
import { localeParams, type Scope } from "./context.ts";

/** One report saw the CDA refuse 28 paths. References on further paths are fetched afterwards. */
const MAX_INCLUDE_PATHS = 15;
/** Keeps a request for UIDs under the CDA's URL limit. */
const UIDS_PER_REQUEST = 80;

export interface EntryRequest {
  /** The UID of an exposed type. */
  contentType: string;
  /** A CDA query that our own code built from the exposed schema. */
  query?: object;
  /** The paths wanted beside title and URL. Left out: all. */
  fields?: string[];
  sort?: { path: string; descending?: boolean };
  skip?: number;
  limit?: number;
  count?: boolean;
  /** Asks for inline references and embeds in the same request. */
  expand?: boolean;
  /** Set when `query` names a taxonomy, for which the CDA has a path of its own. */
  byTaxonomy?: boolean;
}

export interface EntryBatch {
  entries: Admitted[];
  /** The UIDs of all that the CDA sent, hidden entries included. Never for an agent. */
  received: string[];
  /** The CDA's count, hidden entries included. */
  count?: number;
}

/** A site's own rule may read any field, and must see an entry alike in every query. */
const hasOwnRules = ({ client: { config } }: Scope): boolean => Boolean(config.exclude ?? config.unlisted);

/** An entry that shows inside open pages is public, even if its own URL is closed. */
const maySiteClose = ({ client, policy }: Scope, contentType: string): boolean =>
  Boolean(client.keepOpen) && contentType !== ASSETS && !policy.inline.includes(contentType);

/** Whether an entry's values can hide or unlist it, so that the CDA's paging and counts are not ours. */
export const isSelective = (scope: Scope, contentType: string): boolean =>
  hasOwnRules(scope) ||
  maySiteClose(scope, contentType) ||
  toArray(scope.policy.flags[contentType]).some(({ effect }) => effect !== "noindex");

function projection(scope: Scope, type: ContentType, fields?: string[]): object | undefined {
  // A site's `load` may read any field too.
  if (!fields || hasOwnRules(scope) || externalFieldsOf(type).length > 0) return undefined;
  const rootOf = (path: string): string => path.replace(/\..*/, "");
  const known = ["locale", "created_at", "updated_at", ...type.schema.map(({ uid }) => uid)];
  const wanted = ["locale", "title", "url", ...fields.map(rootOf)].filter((uid) => known.includes(uid));
  const flags = toArray(scope.policy.flags[type.uid]).map(({ path }) => rootOf(path));
  return { only: { BASE: [...new Set([...wanted, ...flags, ...toArray(scope.policy.alsoReads)])] } };
}

function expansion(scope: Scope, type: ContentType): object | undefined {
  const { inline } = scope.policy;
  const toInline = leafFields(type.schema).filter(({ field }) =>
    toArray(field.reference_to).some((uid) => inline.includes(uid)),
  );
  // A variant of an included entry would come without its base entry, which the policy must see too.
  if (toInline.length === 0 || hasOwnRules(scope) || scope.variants?.length) return undefined;
  // The site is asked only about the entries that a request is for.
  const bringsPages = leafFields(type.schema).some(
    (leaf) =>
      (isRichText(leaf.field) || toInline.some(({ path }) => path === leaf.path)) &&
      toArray(leaf.field.reference_to).some((uid) => maySiteClose(scope, uid)),
  );
  if (bringsPages) return undefined;
  const paths = toInline.flatMap(({ field, path }) => (field.data_type === "reference" ? [path] : []));
  return {
    include: paths.slice(0, MAX_INCLUDE_PATHS),
    include_embedded_items: toInline.some(({ field }) => isRichText(field)) ? ["BASE"] : [],
  };
}

async function fetchBatch(scope: Scope, request: EntryRequest): Promise<EntryBatch> {
  const { client, policy, locale } = scope;
  const { query, sort, skip, limit = BATCH_SIZE } = request;
  const type = policy.typeOf(request.contentType);
  if (!type) return { entries: [], received: [], count: 0 };

  const includes = request.expand ? expansion(scope, type) : undefined;
  const path = request.byTaxonomy ? "/taxonomies/entries" : `/content_types/${type.uid}/entries`;
  const params = {
    ...localeParams(locale),
    ...projection(scope, type, request.fields),
    ...(sort && { [sort.descending ? "desc" : "asc"]: sort.path }),
    ...includes,
    include_count: request.count || undefined,
    skip: skip || undefined,
    limit,
    query: request.byTaxonomy ? { ...query, _content_type_uid: type.uid } : query,
  };
  try {
    const { entries, count } = await client.get<{ entries: Entry[]; count?: number }>(path, params, scope);
    const admitted = entries
      .filter((raw) => (raw._content_type_uid ?? type.uid) === type.uid)
      .flatMap((raw) => policy.admit(raw, type.uid, locale) ?? []);
    return {
      entries: (maySiteClose(scope, type.uid) && (await client.keepOpen?.(admitted))) || admitted,
      received: entries.map(({ uid }) => uid),
      count,
    };
  } catch (error) {
    // The CDA refuses to expand more than 100 references.
    if (includes && isRejection(error)) return fetchBatch(scope, { ...request, expand: false });
    throw error;
  }
}

/** The one place where entries come from the CDA, and so the one place where the policy admits them. */
export async function fetchEntries(scope: Scope, request: EntryRequest): Promise<EntryBatch> {
  if (!scope.variants?.length || !isSelective(scope, request.contentType)) return fetchBatch(scope, request);
  // Anyone can name an alias, so a variant must not open or list an entry that its base does not.
  const [varied, base] = await Promise.all([
    fetchBatch(scope, request),
    fetchBatch({ ...scope, variants: undefined }, request),
  ]);
  const entries = varied.entries.flatMap((variant) => {
    const original = base.entries.find(({ uid }) => uid === variant.uid);
    return original ? [{ ...variant, unlisted: variant.unlisted ?? original.unlisted }] : [];
  });
  return { ...varied, entries };
}

/** Queries for many UIDs, as few as the CDA's URL limit allows. */
export function toUidQueries(uids: string[]): object[] {
  const sorted = [...new Set(uids)].sort();
  return Array.from({ length: Math.ceil(sorted.length / UIDS_PER_REQUEST) }, (_, index) => ({
    uid: { $in: sorted.slice(index * UIDS_PER_REQUEST, (index + 1) * UIDS_PER_REQUEST) },
  }));
}

/** Fetches the visible ones of many entries of a type. */
export async function fetchByUids(
  scope: Scope,
  { uids, ...request }: Pick<EntryRequest, "contentType" | "fields"> & { uids: string[] },
): Promise<Admitted[]> {
  const batches = await Promise.all(
    toUidQueries(uids).map((query) => fetchEntries(scope, { ...request, query })),
  );
  return batches.flatMap(({ entries }) => entries);
}

/** Fetches the visible ones of many entries, of any types. */
export async function fetchByKeys(scope: Scope, keys: string[]): Promise<Admitted[]> {
  const wanted = keys.map(parseKey);
  const byType = [...new Set(wanted.map(({ contentType }) => contentType))].map((contentType) => {
    const uids = wanted.flatMap((key) => (key.contentType === contentType ? key.uid : []));
    return fetchByUids(scope, { contentType, uids });
  });
  return (await Promise.all(byType)).flat();
}
