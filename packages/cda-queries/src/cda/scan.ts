import { WebMcpError } from "../error.ts";
import { incompleteError, isRejection } from "../http/errors.ts";
import { BATCH_SIZE } from "../http/paging.ts";
import type { Scope } from "./context.ts";
import { type EntryBatch, type EntryRequest, fetchEntries } from "./fetch-entries.ts";

/** The first batch is short, since its count may show that the rest is not wanted. */
const FIRST_BATCH = 50;
/** A longer answer is dropped as it arrives, and asked for again in smaller batches. */
const MAX_BATCH_BYTES = 4_000_000;

/** How far a scan has come. It is JSON, so that another process can resume from it. */
export interface ScanPosition {
  /** How many entries were read, hidden ones included. */
  read: number;
  /** The CDA's count when the scan began. */
  count?: number;
  lastUid?: string;
  /** Set once the CDA has refused or ignored paging by UID. */
  bySkip?: boolean;
  /** Set once a batch was too large. */
  limit?: number;
  /** Set when a batch ended sooner than the count said, so that the next one counts again. */
  isShort?: boolean;
  isDone?: boolean;
}

export interface ScanBatch extends Pick<EntryBatch, "entries" | "received"> {
  position: ScanPosition;
}

type ScanRequest = Pick<EntryRequest, "contentType" | "fields" | "query">;
type ReadBatch = (
  scope: Scope,
  request: EntryRequest & { limit: number },
  from: ScanPosition,
) => Promise<ScanBatch>;

const isAscending = (uids: string[]): boolean =>
  uids.every((uid, at) => at === 0 || uid > (uids[at - 1] ?? ""));

/** Whether a batch is the scan's last. `left` is the CDA's count from its first entry on, if that was asked for. */
function isLast(from: ScanPosition, { received }: EntryBatch, limit: number, left?: number): boolean {
  if (left === undefined) return received.length < limit && from.read + received.length >= (from.count ?? 0);
  if (received.length > 0 || left <= 0) return received.length >= left;
  throw incompleteError();
}

function advance(
  from: ScanPosition,
  batch: EntryBatch,
  { skip, limit, count }: EntryRequest & { limit: number },
): ScanBatch {
  const { entries, received } = batch;
  // An answer without the count that was asked for proves nothing.
  const left = count ? (batch.count ?? Number.POSITIVE_INFINITY) - (skip ?? 0) : undefined;
  const start = { ...from, read: skip ?? from.read };
  const isDone = isLast(start, batch, limit, left);
  // Batches grow again once the large entries are past.
  const hasRoom = from.limit !== undefined && JSON.stringify(entries).length < MAX_BATCH_BYTES / 4;
  const position = {
    ...from,
    read: start.read + received.length,
    count: from.count ?? batch.count,
    isDone,
    isShort: !isDone && received.length < limit,
    lastUid: received.at(-1) ?? from.lastUid,
    limit: hasRoom ? Math.min(BATCH_SIZE, limit * 2) : from.limit,
  };
  return { entries, received, position };
}

/** Paging by UID skips nothing when an entry is unpublished meanwhile, but Contentstack does not document it. */
const stepByUid: ReadBatch = async (scope, request, from) => {
  const after = from.lastUid ? [from.lastUid] : [];
  const query = from.lastUid ? { ...request.query, uid: { $gt: from.lastUid } } : request.query;
  const batch = await fetchEntries(scope, { ...request, query, sort: { path: "uid" } });
  const next = advance(from, batch, request);
  const isOnlyBatch = !from.lastUid && next.position.isDone;
  if (isOnlyBatch || isAscending([...after, ...batch.received])) return next;
  throw new WebMcpError("cda_rejected", "Contentstack did not page by uid.");
};

/** Each batch overlaps the one before. If the overlap is gone, entries have moved up, so it steps back. */
const stepBySkip: ReadBatch = async (scope, request, from) => {
  const skip = Math.max(0, from.read - 1);
  const limit = Math.max(2, request.limit);
  const batch = await fetchEntries(scope, { ...request, limit, skip, sort: { path: "created_at" } });
  if (skip === 0 || !from.lastUid || batch.received.includes(from.lastUid))
    return advance(from, batch, { ...request, skip, limit });
  const read = Math.max(0, from.read - BATCH_SIZE);
  return { entries: [], received: [], position: { ...from, read, lastUid: undefined } };
};

/** Reads the next batch of a type's entries, uncached. An entry may come twice, but none is missed. */
export async function scanBatch(
  scope: Scope,
  request: ScanRequest,
  from: ScanPosition = { read: 0 },
): Promise<ScanBatch> {
  const isFirst = from.count === undefined;
  const limit = from.limit ?? (isFirst ? FIRST_BATCH : BATCH_SIZE);
  const uncached = { ...scope, fresh: true, maxBytes: limit > 1 ? MAX_BATCH_BYTES : undefined };
  const step = from.bySkip ? stepBySkip : stepByUid;
  try {
    return await step(uncached, { ...request, limit, count: isFirst || from.isShort }, from);
  } catch (error) {
    if (WebMcpError.from(error).code === "cda_too_large") {
      return scanBatch(scope, request, { ...from, limit: Math.ceil(limit / 5) });
    }
    if (from.bySkip || !isRejection(error)) throw error;
    return scanBatch(scope, request, { read: 0, limit: from.limit, bySkip: true });
  }
}

/** Walks all entries of a type that a query matches. */
export async function* scanEntries(
  scope: Scope,
  request: ScanRequest,
  from?: ScanPosition,
): AsyncGenerator<ScanBatch> {
  for (let position = from; !position?.isDone; ) {
    const batch = await scanBatch(scope, request, position);
    yield batch;
    position = batch.position;
  }
}
