import { loadPolicy } from "../cda/context.ts";
import { WebMcpError } from "../error.ts";
import type { CdaClient, RequestOptions } from "../http/client.ts";
import { isRejection } from "../http/errors.ts";
import { ASSETS, assetKey, entryKey, parseKey } from "../keys.ts";
import type { Policy } from "../policy/policy.ts";
import type { Entry } from "../types.ts";

/** Covers a clock that runs ahead of Contentstack's, and a CDN that still serves what was just removed. */
const LOOK_BACK_MS = 5 * 60_000;
/** Named, because Contentstack documents only publishes as the default. The token keeps this filter. */
const EVENTS =
  "entry_published,entry_unpublished,entry_deleted,asset_published,asset_unpublished,asset_deleted";

interface SyncBatch {
  items?: {
    type: string;
    event_at?: string;
    content_type_uid?: string;
    data?: Partial<Entry> & { created_at?: string };
  }[];
  pagination_token?: string;
  sync_token?: string;
}

export interface SyncOptions extends Pick<RequestOptions, "signal"> {
  /** Told how many changes have been read so far. */
  onProgress?(changes: number): void;
}

export interface Changes {
  /** `type/uid` of each asset, and entry of an exposed type, that changed in any way. Never for an agent. */
  changed: string[];
  /** Where to read on from. */
  token: string;
}

/** When some entries or assets changed, by `versionKey`. */
export type ChangeTimes = Record<string, string>;

/** The changes of every type. */
export interface Feed extends Changes {
  /** When the oldest of the newly published assets was created. */
  assetsSince?: string;
  publishes: ChangeTimes;
  /** Of those that were unpublished, deleted, or published in a version that the policy hides. */
  removals: ChangeTimes;
}

interface FeedOptions extends SyncOptions {
  /** A promise, so that the schema can load at the same time. Left out: no publish counts as a removal. */
  policy?: Promise<Policy> | Policy;
}

/** Names an entry or asset as it is published in one locale. */
export const versionKey = (key: string, locale: string): string => `${key} ${locale}`;

export function parseVersionKey(name: string): { key: string; locale: string } {
  const [key = "", locale = ""] = name.split(" ");
  return { key, locale };
}

/** In which locale, and when, the CDA says that an entry or asset was published. */
export function publicationOf(item: object): { locale: string; time: string } {
  const { locale = "", time = "" } =
    (item as { publish_details?: Record<string, string> }).publish_details ?? {};
  return { locale, time };
}

export async function* syncBatches(
  client: CdaClient,
  start: object,
  signal?: AbortSignal,
): AsyncGenerator<SyncBatch> {
  for (let params: object | undefined = start; params; ) {
    const batch: SyncBatch = await client.get("/stacks/sync", { ...params }, { signal, fresh: true });
    yield batch;
    params = batch.pagination_token ? { pagination_token: batch.pagination_token } : undefined;
  }
}

function keepLatest(times: ChangeTimes, name: string, time: string): void {
  if (time > (times[name] ?? "")) times[name] = time;
}

// Only keys and times are kept, since Sync's entries lack fallback locales and files.
async function readFeed(client: CdaClient, start: object, options: FeedOptions): Promise<Feed> {
  const changed = new Set<string>();
  const publishes: ChangeTimes = {};
  const removals: ChangeTimes = {};
  const assetDates: string[] = [];
  let exposedCount = 0;
  for await (const { items = [], sync_token } of syncBatches(client, start, options.signal)) {
    const policy = await options.policy;
    for (const { type, event_at = "", content_type_uid: contentType = "", data = {} } of items) {
      const { uid = "", created_at = "1970" } = data;
      const isAsset = type.startsWith("asset_");
      const key = isAsset ? assetKey(uid) : entryKey({ contentType, uid });
      changed.add(key);
      if (policy && !isAsset && !policy.typeOf(contentType)) continue;
      if (!isAsset) exposedCount++;
      if (!type.endsWith("_published")) {
        keepLatest(removals, versionKey(key, data.locale ?? ""), event_at);
        continue;
      }
      const { locale, time } = publicationOf(data);
      keepLatest(publishes, versionKey(key, locale), time);
      if (isAsset) assetDates.push(created_at);
      else if (policy && !policy.admit({ ...data, uid }, contentType, locale))
        keepLatest(removals, versionKey(key, locale), time);
    }
    if (sync_token) {
      return {
        changed: [...changed],
        token: sync_token,
        publishes,
        removals,
        assetsSince: assetDates.sort()[0],
      };
    }
    options.onProgress?.(exposedCount);
  }
  throw new WebMcpError("cda_incomplete", "Contentstack's list of changes was cut off. Try again.");
}

/** The changes of the last minutes, with a token for those to come. */
export function startFeed(client: CdaClient, options: FeedOptions): Promise<Feed> {
  const since = new Date(Date.now() - LOOK_BACK_MS).toISOString();
  return readFeed(client, { init: true, start_from: since, type: EVENTS }, options);
}

/** The changes since a token. `undefined` means that the CDA refused it. */
export async function continueFeed(
  client: CdaClient,
  token: string,
  options: FeedOptions,
): Promise<Feed | undefined> {
  try {
    return await readFeed(client, { sync_token: token }, options);
  } catch (error) {
    if (isRejection(error)) return undefined;
    throw error;
  }
}

export function exposedKeys(policy: Policy, keys: string[]): string[] {
  return keys.filter((key) => {
    const { contentType } = parseKey(key);
    return contentType === ASSETS || policy.typeOf(contentType);
  });
}

/**
 * Gives a token from which `readChanges` reports what changes after now, without downloading the stack.
 *
 * @example
 * const token = await startSync(client);
 */
export async function startSync(client: CdaClient, options: SyncOptions = {}): Promise<string> {
  return (await startFeed(client, options)).token;
}

/**
 * Reads what was published, unpublished or deleted since a token. `undefined` means that the CDA refused it.
 *
 * @example
 * const changes = await readChanges(client, token);
 */
export async function readChanges(
  client: CdaClient,
  token: string,
  options: SyncOptions = {},
): Promise<Changes | undefined> {
  const policy = await loadPolicy(client, { signal: options.signal });
  const feed = await continueFeed(client, token, { ...options, policy });
  return feed && { changed: exposedKeys(policy, feed.changed), token: feed.token };
}
