import { isOnWorkers } from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages/internal";
import { bytesOf } from "../stores/memory.ts";

/** Up to this many entries, a tab copies them and a search waits for the copy. */
export const SMALL_STACK = 800;

export interface Budget {
  /** In one locale, hidden ones included. */
  maxEntries: number;
  /** For all locales together. */
  maxBytes: number;
}

export const TAB_BUDGET: Budget = { maxEntries: SMALL_STACK, maxBytes: 40_000_000 };
/** A Worker has 128 MB, which must also hold its code, the cache and what a build leaves to collect. */
export const SERVER_BUDGET: Budget = {
  maxEntries: 20_000,
  maxBytes: isOnWorkers() ? 40_000_000 : 200_000_000,
};

export class TooLargeError extends Error {
  constructor({ maxEntries, maxBytes }: Budget) {
    super(
      `The stack is too large to copy into memory (the limits are ${maxEntries} entries in a locale and ${maxBytes / 1e6} MB in all). ` +
        "For full search, set searchIndex: see @contentstack-webmcp/search/opensearch.",
    );
  }
}

/** Throws if pages of this size, or this many entries in a locale, are over a job's budget. */
export function checkMemory({ budget }: { budget?: Budget }, bytes = 0, entries = 0): void {
  if (budget && (bytes > budget.maxBytes || entries > budget.maxEntries)) throw new TooLargeError(budget);
}

/** The memory that a type's pages will take, judged by one batch of them. */
export function projectBytes(batch: Page[], entriesLeft: number): number {
  // The median, since one long page says nothing of the others.
  const sizes = batch.map(bytesOf).sort((a, b) => a - b);
  const typical = sizes[Math.floor(sizes.length / 2) - 1] ?? 0;
  return typical * (batch.length + entriesLeft);
}
