import type { CdaClient, RequestOptions } from "./client.ts";

export const BATCH_SIZE = 100;

interface ListEndpoint {
  path: string;
  /** Where a response holds the items. */
  key: string;
  params: object;
  maxItems?: number;
}

/** Fetches a whole list, such as the content types, whatever batch size the CDA chooses. */
export async function fetchAll<Item>(
  client: CdaClient,
  { path, key, params, maxItems = Number.POSITIVE_INFINITY }: ListEndpoint,
  options: RequestOptions,
): Promise<Item[]> {
  type Body = Record<string, Item[] | undefined> & { count?: number };
  const getBatch = (skip: number): Promise<Body> =>
    client.get(path, { ...params, include_count: true, limit: BATCH_SIZE, skip }, options);
  const first = await getBatch(0);
  const size = first[key]?.length ?? 0;
  const further = size === 0 ? 0 : Math.ceil(Math.min(first.count ?? size, maxItems) / size) - 1;
  const rest = await Promise.all(Array.from({ length: further }, (_, index) => getBatch((index + 1) * size)));
  return [first, ...rest].flatMap((body) => body[key] ?? []);
}

export interface Batch<Item> {
  /** Those that the caller may see. */
  items: Item[];
  /** How many the CDA sent, hidden ones included. */
  received: number;
}

/** How many rows one call may read in search of visible ones. */
const MAX_ROWS_READ = 2000;

/**
 * Reads on until it has more than `wanted` visible items, since the CDA's limit counts hidden ones too.
 * `gaveUp` is set when it has read `MAX_ROWS_READ` rows without finding that many.
 */
export async function collectVisible<Item>(
  wanted: number,
  fetchBatch: (window: { skip: number; limit: number }) => Promise<Batch<Item>>,
): Promise<{ items: Item[]; gaveUp: boolean }> {
  const items: Item[] = [];
  // A short first request is enough where few are hidden.
  let limit = Math.min(BATCH_SIZE, Math.ceil((wanted * 1.5 + 1) / 10) * 10);
  for (let skip = 0; skip < MAX_ROWS_READ; skip += limit, limit = BATCH_SIZE) {
    const batch = await fetchBatch({ skip, limit });
    items.push(...batch.items);
    if (items.length > wanted || batch.received < limit) return { items, gaveUp: false };
  }
  return { items, gaveUp: true };
}
