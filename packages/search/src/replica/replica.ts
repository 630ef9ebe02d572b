import {
  isOnWorkers,
  isOutage,
  isYoungerThan,
  MAX_DATA_AGE_MS,
  type Policy,
  withDeadline,
} from "@contentstack-webmcp/cda-queries/internal";
import type { CallContext, SiteClient } from "@contentstack-webmcp/pages/internal";
import { Folders } from "@contentstack-webmcp/pages/internal";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers/internal";
import type { SnapshotLocation } from "../snapshot/server/location.ts";
import type { ServerSnapshot } from "../snapshot/server/server-snapshot.ts";
import type { Freshness } from "../source/content-source.ts";
import { MemoryStore } from "../stores/memory.ts";
import type { SearchIndex, Unpublished } from "../stores/types.ts";
import { SERVER_BUDGET, TAB_BUDGET, TooLargeError } from "./budget.ts";
import { addLocale, startCopy } from "./build.ts";
import { withoutRemoved } from "./cdn-lag.ts";
import { ChoreRunner, createChores } from "./chores.ts";
import { allLocales, type Copy, type Job, OutdatedError } from "./copy.ts";
import { type CheckedCopy, type Failure, isBackingOff, nextFailure, type ReplicaState } from "./state.ts";
import { syncCopy } from "./sync.ts";
import { Update } from "./update.ts";
import { withdraw } from "./withdraw.ts";

/** From this age a call starts a check that it does not wait for. A lower one would cost more requests. */
const REFRESH_AHEAD_MS = 28_500;
const MAX_STALE_MS = 60 * 60_000;
/** How long a call waits to see whether an outage is over. */
const OUTAGE_WAIT_MS = 1000;
/** How long a search that finds nothing waits for files to be read. */
const CHORES_WAIT_MS = 3000;
/** A server that gets more calls than this will get many, so it builds its replica without being searched. */
const MAX_CALLS_WITHOUT_REPLICA = 2;
const NO_REPLICA = "Tools ask the CDA and search covers less while the replica is unavailable";
const UNUSABLE_INDEX =
  'It is missing, out of date or built for another policy. Run "contentstack-webmcp index".';
const LOST = "The host stopped its update. Set waitUntil, and snapshot if the stack is large.";

export interface ReplicaOptions {
  /** A stored replica, which `updateIndex` builds. Left out: one in memory, built on demand. */
  index?: SearchIndex;
  /** Where the replica starts, unless there is an `index`. `updateSnapshot` writes one. */
  snapshot?: SnapshotLocation;
  serializers?: SerializerOverrides;
  /** Copies only a small stack, only for a call about the whole site, and only in that call's locale. */
  inTab?: boolean;
  /** Keeps a serverless host awake for work that outlasts a response. */
  waitUntil?(work: Promise<unknown>): void;
}

export interface ReplicaCall extends Pick<CallContext, "signal" | "variants"> {
  locale: string;
  /** Whether it is about the whole site, and so waits for a build. */
  isSiteWide: boolean;
  /** Aborts with `signal`, or when the call's time is up. */
  deadline: AbortSignal;
}

/** The copy that a call may answer from. */
export interface ReplicaView {
  copy: Copy;
  freshness: Freshness;
  /** While the replica is loading, the locale that has the most pages. */
  searchedLocale?: string;
}

/** A stack's pages, kept current by Sync. It starts nothing by itself: each call decides whether a check is due. */
export class Replica {
  #state: ReplicaState = { status: "empty" };
  #update?: Update;
  #snapshot?: ServerSnapshot;
  #refreshCalls = 0;
  #liveCalls = 0;
  #chores?: ChoreRunner;
  /** The locales that could not be added to a copy that serves others. */
  readonly #failedLocales = new Map<string, Failure>();

  constructor(
    readonly client: SiteClient,
    readonly options: ReplicaOptions,
  ) {}

  /** Gives the copy if it holds the locale and is current, or soon can be, or an outage leaves nothing better. */
  async open(call: ReplicaCall): Promise<ReplicaView | undefined> {
    for (let update = this.#nextUpdate(call); update; update = this.#nextUpdate(call)) {
      if (!this.#isWorthWaiting(update, call)) break;
      const maxMs = this.#isInOutage && this.#holds(call.locale) ? OUTAGE_WAIT_MS : undefined;
      if ((await update.wait(call.deadline, maxMs)) === false) break;
    }
    const state = this.#state;
    if (!("copy" in state) || state.status === "outdated" || !this.#holds(call.locale)) return undefined;
    if (!this.#isCurrent(state)) return this.#isInOutage ? this.#staleView(call.locale) : undefined;
    const isDue = !isYoungerThan(state.checkedAt, REFRESH_AHEAD_MS) && !isBackingOff(state.failure);
    if (isDue && this.#canWorkAhead) this.#start(undefined, call);
    if (this.#canWorkAhead) this.#startChores(state.copy);
    const caveat = call.isSiteWide ? this.#chores?.caveat : undefined;
    return { copy: state.copy, freshness: caveat ? { caveat } : {} };
  }

  /** Waits until the stored external values are current, or cannot be made so in time. */
  async waitForValues(call: ReplicaCall): Promise<void> {
    const view = await this.open(call);
    if (!view) return;
    this.#startChores(view.copy);
    await this.#chores?.wait(this.client.limits.timeoutMs / 2, call.deadline);
  }

  /** Gives whether the chores under way have ended within a short wait. */
  async waitForChores(signal?: AbortSignal): Promise<boolean> {
    return this.#chores?.wait(CHORES_WAIT_MS, signal) ?? true;
  }

  /** What there is for a call that the CDA could not answer in time: an old copy, or the start of a build. */
  lastResort({ locale, isSiteWide }: ReplicaCall): ReplicaView | undefined {
    const copy = this.#update?.locale === undefined ? undefined : this.#update.copy;
    if (this.#holds(locale) || !isSiteWide || !copy) return this.#staleView(locale);
    const searchedLocale = copy.state.locales[0] ?? this.#update?.locale;
    return { copy, freshness: { isLoading: true }, searchedLocale };
  }

  /** Checks now, if there is a copy. No later call gets anything older. */
  async refresh(unpublished?: Unpublished): Promise<void> {
    this.#refreshCalls++;
    const { failure } = this.#state;
    if (failure && !failure.isTooLarge) failure.backoffMs = 0;
    const [locale = this.#defaultLocale] = this.#copy?.state.locales ?? [];
    const check = async (deadline: AbortSignal): Promise<void> => {
      if (unpublished) await this.#withdrawNowAndLater(unpublished);
      if (this.#copy || this.#isStored) await this.open({ locale, isSiteWide: false, deadline });
    };
    // A check that takes longer goes on.
    await withDeadline(this.client.limits.timeoutMs, undefined, check).catch(() => {});
  }

  /** The policy for a call that the CDA answers, which must not show what Sync has reported gone. */
  withoutRemoved(policy: Policy): Policy {
    const copy = this.#update?.copy ?? this.#copy;
    return copy ? withoutRemoved(policy, copy.state) : policy;
  }

  /** Counts a call once it has ended, since calls at the same moment share their requests. */
  countLiveCall(): void {
    this.#liveCalls++;
  }

  /** Drops the copy, so that the next call opens it again. */
  close(): void {
    this.#state = { status: "empty" };
  }

  /** After a read of the copy has failed, stops using it for a while. */
  reportFailure(error: unknown): void {
    this.#state = { status: "unavailable", failure: { ...nextFailure(error), backoffMs: MAX_DATA_AGE_MS } };
    this.#warn(NO_REPLICA, error);
  }

  get #copy(): Copy | undefined {
    return "copy" in this.#state ? this.#state.copy : undefined;
  }

  /** A change in what the site closes or adds calls for a check, as a webhook does. */
  get #refreshes(): number {
    return this.#refreshCalls + (this.client.watch?.revision ?? 0);
  }

  get #defaultLocale(): string {
    return allLocales(this.client)[0] as string;
  }

  /** Whether a copy exists without a download, so that any call may as well use it. */
  get #isStored(): boolean {
    return Boolean(this.options.index ?? (this.options.snapshot && this.#snapshot?.isUsable !== false));
  }

  /** On Workers, work that no call waits for would end with its request, and take the copy with it. */
  get #canWorkAhead(): boolean {
    return !isOnWorkers() || this.options.waitUntil !== undefined;
  }

  /** Whether the last check failed, or a short one has outlasted a call's time. */
  get #isInOutage(): boolean {
    const update = this.#update;
    const isSlowCheck =
      update &&
      update.locale === undefined &&
      !update.isLong &&
      update.awakeMs >= this.client.limits.timeoutMs;
    return this.#state.status === "stale" || Boolean(isSlowCheck);
  }

  #holds(locale: string): boolean {
    return this.#copy?.state.locales.includes(locale) ?? false;
  }

  #isCurrent({ checkedAt, refreshes }: CheckedCopy): boolean {
    return refreshes === this.#refreshes && isYoungerThan(checkedAt, MAX_DATA_AGE_MS);
  }

  #staleView(locale: string): ReplicaView | undefined {
    const state = this.#state;
    if (!("copy" in state) || !this.#holds(locale)) return undefined;
    // Without the CDA, the copy cannot be rid of what the site has closed since.
    const { watch } = this.client;
    if (watch?.guards && new Folders(state.copy.state.site).isClosedFurtherIn(watch.folders))
      return undefined;
    const staleMs = Math.abs(Date.now() - state.checkedAt);
    return staleMs < MAX_STALE_MS ? { copy: state.copy, freshness: { staleMs } } : undefined;
  }

  /** Starts or joins what must happen before the replica can answer. `undefined`: nothing must, or nothing can. */
  #nextUpdate(call: ReplicaCall): Update | undefined {
    if (this.#update?.task.isLost) {
      // It could not clean up, so the copy may be half written, and goes with it.
      this.#update = undefined;
      this.#fail(new Error(LOST));
    }
    const { locale, isSiteWide } = call;
    const state = this.#state;
    const isBusyServer =
      !this.options.inTab && this.#liveCalls >= MAX_CALLS_WITHOUT_REPLICA && this.#canWorkAhead;
    const mayBuild = (isSiteWide || isBusyServer) && !isBackingOff(this.#failedLocales.get(locale));
    const isWanted = this.#holds(locale) || this.#isStored || mayBuild;
    if (!isWanted || isBackingOff(state.failure)) return undefined;
    if (state.status === "ready" || state.status === "stale") {
      if (!this.#isCurrent(state)) return this.#start(undefined, call);
      return this.#holds(locale) || this.#isStored ? undefined : this.#start(locale, call);
    }
    if (this.#isStored) return this.#start(undefined, call);
    // The default locale goes first, so that another cannot take its memory.
    return this.#start(this.options.inTab ? locale : this.#defaultLocale, call);
  }

  #isWorthWaiting(update: Update, { locale, isSiteWide }: ReplicaCall): boolean {
    if (update.isLong) return isSiteWide && update.wasFrozen;
    if (!this.#holds(locale)) return isSiteWide || this.#isStored;
    // The CDA can answer sooner than another locale's build would let a check begin.
    return update.locale === undefined || this.#state.status === "outdated";
  }

  /** Starts the build of a locale, or without one a check, unless an update is under way. Gives the one that is. */
  #start(locale: string | undefined, { signal }: Pick<ReplicaCall, "signal">): Update {
    const { serializers, index, inTab, waitUntil } = this.options;
    const running = this.#update?.task.isAbandoned ? undefined : this.#update;
    const abandoned = this.#update?.task.result;
    const budget = index ? undefined : inTab ? TAB_BUDGET : SERVER_BUDGET;
    const update: Update =
      running ??
      new Update(locale, async (controls) => {
        await abandoned;
        this.#chores ??= new ChoreRunner(this.client, await createChores(this.client, inTab), () =>
          this.#checkAgain(),
        );
        const job = {
          client: this.client,
          chores: this.#chores.chores,
          serializers,
          budget,
          isShared: Boolean(index),
          ...controls,
        };
        const hasSucceeded = await this.#run(update, job);
        if (this.#update === update) this.#update = undefined;
        return hasSucceeded;
      });
    this.#update = update;
    // A tab's update stops when its callers cancel, but not when they run out of time. A server's always finishes.
    if (inTab) update.task.wait(signal).catch(() => {});
    else if (!running) {
      const finished = update.task.wait();
      waitUntil?.(finished);
    }
    return update;
  }

  #startChores(copy: Copy): void {
    const running = this.#state.status === "ready" && this.#chores?.start(copy);
    if (running) this.options.waitUntil?.(running);
  }

  /** Stores what a chore has just done. A check that is under way began too soon for that. */
  async #checkAgain(): Promise<Copy | undefined> {
    await this.#update?.task.wait();
    await this.#start(undefined, {}).task.wait();
    return this.#state.status === "ready" ? this.#state.copy : undefined;
  }

  /** Gives false if the calls that wait for it should go on without it. */
  async #run(update: Update, job: Job): Promise<boolean> {
    const { locale } = update;
    const state = this.#state;
    const base = state.status === "ready" || state.status === "stale" ? state : undefined;
    try {
      if (locale === undefined) await this.#check(job, base);
      else await this.#build(job, locale, base);
      return true;
    } catch (error) {
      if (job.signal?.aborted) return false;
      // A connection does not survive a long freeze, which says nothing of the CDA.
      if (update.wasFrozen && isOutage(error)) return true;
      if (locale === undefined || !base) this.#fail(error);
      else {
        this.#failedLocales.set(locale, nextFailure(error, this.#failedLocales.get(locale)));
        this.#warn(`In ${locale}, tools ask the CDA and search covers less`, error);
      }
      return false;
    }
  }

  async #check(job: Job, base?: CheckedCopy): Promise<void> {
    const stamp = { checkedAt: Date.now(), refreshes: this.#refreshes };
    // A webhook may be about the schema or the terms.
    const last =
      base && (base.refreshes === stamp.refreshes ? base.copy : { ...base.copy, reviews: undefined });
    const copy = await this.#sync(job, last).catch((error: unknown) => {
      if (!(error instanceof OutdatedError)) throw error;
      if (this.options.index) throw new Error(UNUSABLE_INDEX);
    });
    if (copy) this.#state = { status: "ready", copy, ...stamp };
    else if (base) this.#state = { ...base, status: "outdated" };
  }

  async #sync(job: Job, last?: Copy): Promise<Copy | undefined> {
    const { index, snapshot } = this.options;
    if (index) {
      // Opened afresh, since another process may have synced or rebuilt it.
      const store = await index.open();
      if (!store) throw new Error(UNUSABLE_INDEX);
      return syncCopy(job, store, last);
    }
    if (!snapshot || !this.#isStored) return last && syncCopy(job, last.store, last);
    // Only a server starts from a snapshot.
    const { ServerSnapshot } = await import("../snapshot/server/server-snapshot.ts");
    this.#snapshot ??= new ServerSnapshot(this.client, snapshot);
    return this.#snapshot.sync(job, last);
  }

  /** Adds a locale to the copy, or begins a new copy with it. */
  async #build(job: Job, locale: string, base?: CheckedCopy): Promise<void> {
    const { checkedAt, refreshes } = base ?? { checkedAt: Date.now(), refreshes: this.#refreshes };
    const onProgress: Job["onProgress"] = (progress) => {
      job.onProgress?.(progress);
      // Two copies of a large stack might not fit in memory.
      if (this.#update?.isLong && this.#state.status === "outdated") this.close();
    };
    const start = base?.copy ?? (await startCopy(job, new MemoryStore()));
    const before = start.store.state ?? start.state;
    const copy = { ...start, state: { ...before } };
    try {
      await addLocale({ ...job, onProgress }, copy, locale);
    } catch (error) {
      (copy.store as MemoryStore).removeLocale(locale, before);
      throw error;
    }
    this.#state = { status: "ready", copy, checkedAt, refreshes };
    this.#failedLocales.delete(locale);
  }

  /** An update that began earlier may write the entry back, so it is withdrawn again after that. */
  async #withdrawNowAndLater(unpublished: Unpublished): Promise<void> {
    await this.#withdraw(unpublished);
    const update = this.#update;
    if (!update) return;
    const withdrawn = update.task.wait().then(() => this.#withdraw(unpublished));
    this.options.waitUntil?.(withdrawn);
    await update.shortPart.wait();
    if (!update.isLong) await withdrawn;
  }

  async #withdraw(unpublished: Unpublished): Promise<void> {
    const copy = this.#copy;
    const ours = [copy?.state.branch, this.client.config.stack.branch?.trim() || "main"];
    const isOurs = unpublished.branches?.some((branch) => ours.includes(branch)) ?? true;
    if (copy && isOurs)
      await withdraw(copy, [unpublished]).catch((error: unknown) => this.reportFailure(error));
  }

  #fail(error: unknown): void {
    const state = this.#state;
    const failure = nextFailure(error, state.failure);
    if (isOutage(error) && "copy" in state) {
      this.#state = { ...state, status: "stale", failure };
      this.#warn("Tools answer from the last copy, for up to an hour", error);
    } else {
      this.#state = { status: "unavailable", failure };
      this.#warn(NO_REPLICA, error);
    }
  }

  #warn(consequence: string, error: unknown): void {
    // A visitor's console is no place for advice on scaling.
    if (this.options.inTab && error instanceof TooLargeError) return;
    this.client.warn(`${consequence}: ${error instanceof Error ? error.message : error}`);
  }
}
