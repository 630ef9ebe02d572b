import { type CdaClient, MAX_DATA_AGE_MS } from "@contentstack-webmcp/cda-queries/internal";
import {
  type ExternalLoader,
  loaderOf,
  loadStamped,
  parseStamp,
  STAMPS_PATH,
  yieldToHost,
} from "@contentstack-webmcp/pages/internal";
import { withoutRemoved } from "./cdn-lag.ts";
import { type Chore, type Copy, type Job, valuesInStore } from "./copy.ts";
import { wasDue } from "./state.ts";

/** Leaves three minutes for a renewal, before filters stop trusting the stored values. */
const RENEW_AFTER_MS = 12 * 60_000;
const RETRY_MS = 15_000;
/** As many as one request to the CDA fetches. */
const ENTRIES_PER_LOAD = 80;

/** Loads the external values behind filters and sorts again, and has the entries rendered whose values differ. */
class ValueRenewal implements Chore {
  /** When the renewal began that waits to be stored. */
  #renewedAt?: number;
  #triedAt = 0;

  constructor(readonly loader: ExternalLoader) {}

  get changed(): string[] {
    return [...this.loader.changed];
  }

  get hasResults(): boolean {
    return this.#renewedAt !== undefined;
  }

  async work(job: Job, copy: Copy, dueAt: number): Promise<boolean> {
    const { locales, valuesAt = 0 } = copy.state;
    if (!wasDue(valuesAt, RENEW_AFTER_MS, dueAt) || !wasDue(this.#triedAt, RETRY_MS, dueAt)) return false;
    const start = Date.now();
    this.#triedAt = start;
    for (const locale of locales) {
      const scope = {
        client: job.client,
        policy: withoutRemoved(copy.policy, copy.state),
        locale,
        fresh: true,
        bulk: "replica",
      } as const;
      const stamps = (await valuesInStore(copy, locale, STAMPS_PATH)).map(parseStamp);
      for (let at = 0; at < stamps.length; at += ENTRIES_PER_LOAD) {
        const batch = stamps.slice(at, at + ENTRIES_PER_LOAD);
        const loaded = await loadStamped(scope, batch, MAX_DATA_AGE_MS);
        if (this.loader.unavailableAt >= start) return false;
        for (const { key, fingerprint } of batch)
          if (loaded.get(key)?.fingerprint !== fingerprint) this.loader.changed.add(key);
        await yieldToHost();
      }
    }
    this.#renewedAt = start;
    return true;
  }

  async store(_job: Job, { state }: Copy, keys?: string[]): Promise<void> {
    for (const key of keys ?? []) this.loader.changed.delete(key);
    state.valuesAt ??= state.revision;
    if (this.#renewedAt && this.loader.changed.size === 0) {
      state.valuesAt = this.#renewedAt;
      this.#renewedAt = undefined;
    }
    // Pages that were written while `load` failed lack their values.
    if (keys?.length !== 0 && this.loader.unavailableAt >= state.revision) state.valuesAt = 0;
  }
}

export const createRenewal = (client: CdaClient): Chore => new ValueRenewal(loaderOf(client));
