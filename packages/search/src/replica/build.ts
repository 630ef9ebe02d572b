import {
  createPolicy,
  fetchAllTypes,
  fetchTaxonomies,
  listTaxonomies,
  outlineSchema,
  type ScanBatch,
  type ScanPosition,
  type Scope,
  scanBatch,
  startFeed,
  WebMcpError,
} from "@contentstack-webmcp/cda-queries/internal";
import { PageRenderer } from "@contentstack-webmcp/pages/internal";
import pMap from "p-map";
import type { IndexState, PageStore } from "../stores/types.ts";
import { loadLanguage } from "../text/language.ts";
import { checkMemory, projectBytes, SMALL_STACK } from "./budget.ts";
import { addChanges } from "./cdn-lag.ts";
import {
  allLocales,
  builtFor,
  type Copy,
  hasExtraPages,
  type Job,
  OutdatedError,
  saveState,
  scopeOf,
  storeChores,
  writeExtraPages,
  writePages,
} from "./copy.ts";
import { reviewedNow } from "./reviews.ts";
import { RuleTraces } from "./rule-traces.ts";
import { syncCopy } from "./sync.ts";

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
  const loading = fetchAllTypes(client, { signal, fresh: true }).then((types) => createPolicy(client, types));
  const [policy, feed] = await Promise.all([
    loading,
    startFeed(client, { signal, policy: loading, onProgress: (total) => onProgress?.({ done: 0, total }) }),
  ]);
  // The CDN may still give the scans what the latest changes replaced.
  const { due: _, ...changes } = addChanges({ unsettled: {}, removals: {} }, feed, policy);
  const state: IndexState = {
    builtFor: builtFor(job),
    branch: policy.branch,
    site: client.watch?.folders.probes,
    ruleTraces: [],
    schema: outlineSchema(policy),
    usedFields: [],
    locales: [],
    terms: {},
    syncToken: feed.token,
    revision,
    assetsSince: feed.assetsSince,
    ...changes,
  };
  return { store, state, policy, traces: new RuleTraces(client.config), reviews: reviewedNow() };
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
    this.#scope = scopeOf(this.#job, copy, locale);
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
    if (!hasExtraPages(this.#job)) return;
    await this.#checkpoint();
    await writeExtraPages(this.#job, copy, locale);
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
      const { store, state } = this.copy;
      // A further locale mostly shares its texts with the first, so its batches say little of its size.
      if (state.locales.length === 0)
        checkMemory(this.#job, (store.bytes ?? 0) + projectBytes(pages, Math.max(0, count - read)));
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
    const total = Math.max(done, this.#total);
    checkMemory(this.#job, this.copy.store.bytes, total);
    this.#job.onProgress?.({ done, total });
  }

  #checkpoint(): Promise<void> {
    this.#savedAt = Date.now();
    this.copy.state.scans = { ...this.#scans };
    return saveState(this.#job, this.copy);
  }
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export async function addLocale(job: Job, copy: Copy, locale: string): Promise<void> {
  job.onCopy?.(copy);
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
  await storeChores(job, copy);
}

/** Adds the locales that a copy lacks, then syncs it, so that it is whole and current. */
export async function finishCopy(job: Job, copy: Copy): Promise<Copy> {
  const missing = allLocales(job.client).filter((locale) => !copy.state.locales.includes(locale));
  for (const locale of missing) await addLocale(job, copy, locale);
  return syncCopy({ ...job, onProgress: undefined }, copy.store, { ...copy, reviews: undefined });
}

/** Copies every locale into an empty store. */
export async function buildCopy(job: Job, store: PageStore): Promise<Copy> {
  try {
    return await finishCopy(job, await startCopy(job, store));
  } catch (error) {
    if (!(error instanceof OutdatedError)) throw error;
    throw new WebMcpError(
      "cda_rejected",
      `The build is out of date already, since ${error.message}. Try again.`,
    );
  }
}
