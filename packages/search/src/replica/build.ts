import type { Scope } from "@contentstack-webmcp/cda-queries/internal";
import {
  createPolicy,
  exposedKeys,
  fetchAllTypes,
  fetchTaxonomies,
  listTaxonomies,
  outlineSchema,
  type ScanBatch,
  type ScanPosition,
  scanBatch,
  startFeed,
} from "@contentstack-webmcp/cda-queries/sync";
import pMap from "p-map";
import { toExtraPages } from "../pages/extra-pages.ts";
import { PageRenderer } from "../pages/render.ts";
import type { IndexState, PageStore } from "../stores/types.ts";
import { loadLanguage } from "../text/language.ts";
import { SMALL_STACK } from "./budget.ts";
import { builtFor, type Copy, type Job, saveState, scopeOf, writePages } from "./job.ts";
import { observingPolicy, unsettledRemovals } from "./observe.ts";

const FIRST_BATCHES_AT_ONCE = 8;
/** Few, so that a long build leaves room for the calls that cannot wait for it. */
const LONG_SCANS_AT_ONCE = 2;
/** Past this many entries, a first batch is only counted, and read again when its turn comes. */
const MAX_ENTRIES_HELD = 2000;
const CHECKPOINT_MS = 5000;

/** Begins a copy that holds no locale yet. The token comes first, so that a sync sees all that the scans miss. */
export async function startCopy(job: Job, store: PageStore): Promise<Copy> {
  const { client, signal, onProgress } = job;
  const revision = Date.now();
  const [types, feed] = await Promise.all([
    fetchAllTypes(client, { signal, fresh: true }),
    startFeed(client, { signal, onProgress: (total) => onProgress?.({ done: 0, total }) }),
  ]);
  const policy = createPolicy(client, types);
  const state: IndexState = {
    builtFor: builtFor(job),
    ruleTraces: [],
    schema: outlineSchema(policy),
    usedFields: [],
    locales: [],
    terms: {},
    syncToken: feed.token,
    revision,
    // The CDN may still give the scans what these changes replaced.
    unsettled: Object.fromEntries(exposedKeys(policy, feed.changed).map((key) => [key, revision])),
    removals: feed.removals,
    assetsSince: feed.assetsSince,
  };
  state.removals = unsettledRemovals(state);
  return { store, state, policy };
}

/** Runs tasks a few at a time. The first failure stops the others, and is thrown once they have ended. */
async function runAll<Item>(
  items: Item[],
  concurrency: number,
  stop: AbortController,
  task: (item: Item) => Promise<void>,
): Promise<void> {
  const run = async (item: Item): Promise<void> => {
    if (!stop.signal.aborted) await task(item).catch((error: unknown) => stop.abort(error));
  };
  await pMap(items, run, { concurrency });
  stop.signal.throwIfAborted();
}

/** Copies every page of one locale, or the rest of them after an interruption. */
class LocaleBuild {
  readonly #stop = new AbortController();
  readonly #job: Job;
  readonly #scope: Scope;
  /** By type: how far its pages have been written, and the CDA's count of its entries. */
  readonly #scans: Record<string, ScanPosition>;
  readonly #counts: Map<string, number>;
  readonly #firstBatches = new Map<string, ScanBatch>();
  #entriesHeld = 0;
  #savedAt = Date.now();

  constructor(
    job: Job,
    readonly copy: Copy,
    readonly locale: string,
  ) {
    const signals = job.signal ? [job.signal, this.#stop.signal] : [this.#stop.signal];
    this.#job = { ...job, signal: AbortSignal.any(signals) };
    this.#scope = scopeOf(this.#job, observingPolicy(copy), locale);
    this.#scans = { ...copy.state.scans };
    this.#counts = new Map(Object.entries(this.#scans).map(([uid, { count = 0 }]) => [uid, count]));
  }

  async run(): Promise<void> {
    const { copy, locale } = this;
    const { policy, state } = copy;
    // One round gives every count, and on a small stack every entry and the targets of all references.
    const [terms] = await Promise.all([
      state.terms[locale] ?? fetchTaxonomies(this.#scope, listTaxonomies(policy)),
      this.#readFirstBatches(),
      loadLanguage(locale),
    ]);
    state.terms = { ...state.terms, [locale]: terms };
    const renderer = new PageRenderer(this.#scope, this.#job.serializers, terms);
    for (const [uid, { entries, position }] of this.#firstBatches) {
      renderer.references.provide(uid, entries, position.isDone === true);
    }
    await runAll(policy.listed, LONG_SCANS_AT_ONCE, this.#stop, ({ uid }) => this.#copyType(uid, renderer));
    await writePages(this.#job, copy, locale, toExtraPages(this.#job.client, locale, state.masterLocale));
  }

  /** Stops the requests that are under way, and saves the position to resume from. */
  async interrupt(): Promise<void> {
    this.#stop.abort();
    await this.#checkpoint();
  }

  async #readFirstBatches(): Promise<void> {
    const unread = this.copy.policy.types.map(({ uid }) => uid).filter((uid) => !this.#scans[uid]);
    const postponed: string[] = [];
    await runAll(unread, FIRST_BATCHES_AT_ONCE, this.#stop, async (uid) => {
      if (this.#total > SMALL_STACK) postponed.push(uid);
      else await this.#readFirstBatch(uid);
    });
    await runAll(postponed, LONG_SCANS_AT_ONCE, this.#stop, (uid) => this.#readFirstBatch(uid));
  }

  async #readFirstBatch(contentType: string): Promise<void> {
    const batch = await scanBatch(this.#scope, { contentType });
    this.#entriesHeld += batch.entries.length;
    if (this.#entriesHeld <= MAX_ENTRIES_HELD) this.#firstBatches.set(contentType, batch);
    const isListed = this.copy.policy.listed.some(({ uid }) => uid === contentType);
    if (isListed) this.#counts.set(contentType, batch.position.count ?? 0);
    this.#reportProgress();
  }

  async #copyType(contentType: string, renderer: PageRenderer): Promise<void> {
    while (!this.#scans[contentType]?.isDone) {
      const first = this.#firstBatches.get(contentType);
      this.#firstBatches.delete(contentType);
      const batch = first ?? (await scanBatch(this.#scope, { contentType }, this.#scans[contentType]));
      const pages = await renderer.render(batch.entries);
      const { count = 0, read } = batch.position;
      this.#job.onBatch?.(pages, Math.max(0, count - read));
      await writePages(this.#job, this.copy, this.locale, pages);
      this.#scans[contentType] = batch.position;
      this.#reportProgress();
      if (Date.now() - this.#savedAt > CHECKPOINT_MS) await this.#checkpoint();
    }
  }

  get #total(): number {
    return sum([...this.#counts.values()]);
  }

  #reportProgress(): void {
    const done = sum(Object.values(this.#scans).map(({ read }) => read));
    this.#job.onProgress?.({ done, total: Math.max(done, this.#total) });
  }

  #checkpoint(): Promise<void> {
    this.#savedAt = Date.now();
    return saveState(this.#job, { ...this.copy, state: { ...this.copy.state, scans: { ...this.#scans } } });
  }
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export async function addLocale(job: Job, copy: Copy, locale: string): Promise<void> {
  const build = new LocaleBuild(job, copy, locale);
  try {
    await build.run();
  } catch (error) {
    // The store itself may be what failed, and the first error says more.
    await build.interrupt().catch(() => {});
    throw error;
  }
  copy.state.locales = [...copy.state.locales, locale];
  copy.state.scans = undefined;
  await saveState(job, copy);
}
