import { isYoungerThan, MAX_DATA_AGE_MS } from "@contentstack-webmcp/cda-queries/internal";
import { TooLargeError } from "./budget.ts";
import type { Copy } from "./copy.ts";

/** By the number of failures in a row. A blip costs no wait. */
const BACKOFF_MS = [0, 0, 0, 1000, 5000, 15_000];
const TOO_LARGE_BACKOFF_MS = 10 * 60_000;

/** A copy, and the check that last found it current. */
export interface CheckedCopy {
  copy: Copy;
  /** When that check began. */
  checkedAt: number;
  /** How many calls of `refresh` had come by then. */
  refreshes: number;
}

/** docs/architecture.md draws these. */
export type ReplicaState =
  | { status: "empty"; failure?: undefined }
  | ({ status: "ready"; failure?: undefined } & CheckedCopy)
  /** The CDA is down, so the copy answers with its age. */
  | ({ status: "stale"; failure: Failure } & CheckedCopy)
  /** Sync cannot mend the copy. It is kept until its replacement is whole, in case of an outage. */
  | ({ status: "outdated"; failure?: Failure } & CheckedCopy)
  | { status: "unavailable"; failure: Failure };

export interface Failure {
  at: number;
  inARow: number;
  backoffMs: number;
  isTooLarge: boolean;
}

export const isBackingOff = (failure?: Failure): boolean =>
  failure !== undefined && isYoungerThan(failure.at, failure.backoffMs);

export function nextFailure(error: unknown, previous?: Failure): Failure {
  const inARow = (previous?.inARow ?? 0) + 1;
  const isTooLarge = error instanceof TooLargeError;
  const backoffMs = isTooLarge ? TOO_LARGE_BACKOFF_MS : (BACKOFF_MS[inARow] ?? MAX_DATA_AGE_MS);
  return { at: Date.now(), inARow, backoffMs, isTooLarge };
}

/** Whether something was this old at `start`. What was done since is not, unless the clock was set back. */
export const wasDue = (doneAt: number, afterMs: number, start: number): boolean =>
  doneAt <= start - afterMs || doneAt > Date.now();
