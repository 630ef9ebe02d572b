import { loadPolicy } from "../cda/context.ts";
import { WebMcpError } from "../error.ts";
import type { CdaClient, RequestOptions } from "../http/client.ts";
import { isRejection } from "../http/errors.ts";
import { assetKey, entryKey, parseKey } from "../keys.ts";
import { ASSETS } from "../policy/assets.ts";
import type { Policy } from "../policy/policy.ts";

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
    data?: { uid?: string; locale?: string; created_at?: string; publish_details?: { locale?: string } };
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

/** The changes of every type. The policy is applied later, so that the schema can load at the same time. */
export interface Feed extends Changes {
  /** When the oldest of the newly published assets was created. */
  assetsSince?: string;
  /** When each entry was unpublished or deleted, by its key, a space and the locale. */
  removals: Record<string, string>;
}

interface FeedOptions extends SyncOptions {
  /** Which keys count as progress. Left out: all. */
  isCounted?(key: string): boolean;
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

// Only keys are kept: Sync's entries lack fallback locales and files, and have not passed the policy.
async function readFeed(client: CdaClient, start: object, options: FeedOptions): Promise<Feed> {
  const { signal, onProgress, isCounted = () => true } = options;
  const changed = new Set<string>();
  const removals: Feed["removals"] = {};
  const assetDates: string[] = [];
  let counted = 0;
  for await (const { items = [], sync_token } of syncBatches(client, start, signal)) {
    for (const { type, event_at, content_type_uid: contentType = "", data = {} } of items) {
      const { uid = "", locale, created_at = "1970" } = data;
      const key = type.startsWith("asset_") ? assetKey(uid) : entryKey({ contentType, uid });
      changed.add(key);
      if (isCounted(key)) counted++;
      if (type === "asset_published") assetDates.push(created_at);
      if (/^entry_(unpublished|deleted)$/.test(type) && event_at) removals[`${key} ${locale}`] = event_at;
    }
    if (sync_token)
      return { changed: [...changed], token: sync_token, removals, assetsSince: assetDates.sort()[0] };
    onProgress?.(counted);
  }
  throw new WebMcpError("cda_incomplete", "Contentstack's list of changes was cut off. Try again.");
}

/** The changes of the last minutes, with a token for those to come. */
export function startFeed(client: CdaClient, options: SyncOptions): Promise<Feed> {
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
  const feed = await continueFeed(client, token, options);
  return feed && { changed: exposedKeys(policy, feed.changed), token: feed.token };
}
