import { isOnWorkers, isOutage, MAX_DATA_AGE_MS } from "@contentstack-webmcp/cda-queries/sync";
import { TooLargeError } from "./budget.ts";
import { allLocales, type Copy, type Job } from "./job.ts";
import type { Origin } from "./origins.ts";
import {
  type Checked,
  type Failure,
  failureOf,
  isBackingOff,
  isYoungerThan,
  nextFailure,
  type State,
} from "./state.ts";
import { type Step, Update } from "./update.ts";
import { type Unpublished, withdraw } from "./withdraw.ts";

/** From this age a call starts a check that it does not wait for, so that later calls need not wait either. */
const REFRESH_AHEAD_MS = MAX_DATA_AGE_MS / 2;
const MAX_STALE_MS = 60 * 60_000;
/** How long a call waits to see whether an outage is over. */
const OUTAGE_WAIT_MS = 1000;
/** Enough for another call's update, a check, and the builds of the default locale and the wanted one. */
const MAX_STEPS = 5;
const CHECK: Step = { kind: "check" };

const UNAVAILABLE = "Tools ask the CDA and search covers less while the replica is unavailable";
const LOST = "The host stopped its update. Set waitUntil, and snapshot if the stack is large.";

/** What a call wants done if the replica lacks its locale. */
export type Demand = "nothing" | "build" | "build-and-wait";

export interface ReplicaOptions extends Pick<Job, "client" | "serializers"> {
  origin: Origin;
  /** In a tab, only the wanted locale is built, and a build stops when its callers leave. */
  inTab?: boolean;
  waitUntil?(work: Promise<unknown>): void;
}

export interface Opened {
  copy: Copy;
  /** Its age, if an outage keeps it from being current. */
  staleMs?: number;
}

/** A stack's pages, kept current by Sync. It has no timers: each call decides whether a check is due. */
export class Replica {
  #state: State = { status: "empty" };
  #update?: Update;
  #invalidations = 0;
  /** The locales that could not be added to a copy that serves others. */
  readonly #failedLocales = new Map<string, Failure>();

  constructor(readonly options: ReplicaOptions) {}

  /** Gives the copy if it holds the locale and is current, or soon can be, or an outage leaves nothing better. */
  async open(locale: string, demand: Demand, signal?: AbortSignal): Promise<Opened | undefined> {
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      this.#dropLostUpdate();
      const step = this.#nextStep(locale, demand);
      if (!step) break;
      const update = this.#start(step);
      if (!this.#isWorthWaiting(update, locale, demand)) break;
      const maxMs = this.#state.status === "stale" && this.#holds(locale) ? OUTAGE_WAIT_MS : undefined;
      if ((await update.wait(signal, maxMs)) === false) break;
    }
    return this.#serve(locale);
  }

  /** Checks now, if there is a copy. No later call gets anything older. */
  async refresh(unpublished?: Unpublished): Promise<void> {
    this.#invalidations++;
    const state = this.#state;
    if ("failure" in state && state.failure && !state.failure.isTooLarge) {
      this.#state = { ...state, failure: { ...state.failure, backoffMs: 0 } };
    }
    if (unpublished) {
      await this.#withdraw(unpublished);
      if (this.#update) await this.#withdrawAfter(this.#update, unpublished);
    }
    const [heldLocale = this.#defaultLocale] = "copy" in state ? state.copy.state.locales : [];
    await this.open(heldLocale, this.options.origin.isStored ? "build-and-wait" : "nothing");
  }

  /** Drops the copy, so that the next call opens it again. */
  close(): void {
    this.#state = { status: "empty" };
  }

  /** After a read of the copy has failed, stops using it for a while. */
  reportFailure(error: unknown): void {
    this.#state = { status: "unavailable", failure: { ...nextFailure(error), backoffMs: MAX_DATA_AGE_MS } };
    this.#warn(UNAVAILABLE, error);
  }

  get #defaultLocale(): string {
    return allLocales(this.options.client)[0] as string;
  }

  /** On Workers, work that no call waits for would end with its request, and take the copy with it. */
  get #canWorkAhead(): boolean {
    return !isOnWorkers() || this.options.waitUntil !== undefined;
  }

  #holds(locale: string): boolean {
    return "copy" in this.#state && this.#state.copy.state.locales.includes(locale);
  }

  #isCurrent({ checkedAt, invalidations }: Checked): boolean {
    return invalidations === this.#invalidations && isYoungerThan(checkedAt, MAX_DATA_AGE_MS);
  }

  /** What must happen before the replica can answer in a locale. `undefined`: nothing must, or nothing can. */
  #nextStep(locale: string, demand: Demand): Step | undefined {
    const state = this.#state;
    const isHeld = this.#holds(locale);
    const wantsBuild = demand === "build-and-wait" || (demand === "build" && this.#canWorkAhead);
    const isUnwanted = !isHeld && (!wantsBuild || isBackingOff(this.#failedLocales.get(locale)));
    if (isUnwanted || isBackingOff(failureOf(state))) return undefined;
    if (state.status !== "ready" && state.status !== "stale") {
      // The default locale goes first, so that another cannot take its memory.
      return { kind: "build", locale: this.options.inTab ? locale : this.#defaultLocale };
    }
    if (!this.#isCurrent(state)) return CHECK;
    return isHeld ? undefined : { kind: "build", locale };
  }

  #isWorthWaiting({ step, isLong }: Update, locale: string, demand: Demand): boolean {
    if (isLong) return false;
    if (!this.#holds(locale)) return demand === "build-and-wait";
    // The CDA can answer sooner than another locale's build would let a check begin.
    return step.kind === "check" || this.#state.status === "outdated";
  }

  #serve(locale: string): Opened | undefined {
    const state = this.#state;
    if (!("copy" in state) || state.status === "outdated" || !this.#holds(locale)) return undefined;
    if (this.#isCurrent(state)) {
      const isDue = !isYoungerThan(state.checkedAt, REFRESH_AHEAD_MS) && !isBackingOff(failureOf(state));
      if (isDue && this.#canWorkAhead) this.#start(CHECK);
      return { copy: state.copy };
    }
    const staleMs = Math.abs(Date.now() - state.checkedAt);
    return state.status === "stale" && staleMs < MAX_STALE_MS ? { copy: state.copy, staleMs } : undefined;
  }

  /** Starts a step, unless another is under way. Gives the one that is. */
  #start(step: Step): Update {
    if (this.#update && !this.#update.task.isAbandoned) return this.#update;
    const { client, serializers, inTab, waitUntil } = this.options;
    const abandoned = this.#update?.task.result;
    const update: Update = new Update(step, async (controls) => {
      await abandoned;
      const hasSucceeded = await this.#run(step, { client, serializers, ...controls });
      if (this.#update === update) this.#update = undefined;
      return hasSucceeded;
    });
    this.#update = update;
    // On a server, finish the update even if the request that started it is cancelled.
    if (!inTab) {
      const finished = update.task.wait();
      waitUntil?.(finished);
    }
    return update;
  }

  async #run(step: Step, job: Job): Promise<boolean> {
    const state = this.#state;
    const base = state.status === "ready" || state.status === "stale" ? state : undefined;
    try {
      if (step.kind === "build")
        await (base ? this.#addLocale(job, base, step.locale) : this.#build(job, step.locale));
      else if (base) await this.#check(job, base);
      return true;
    } catch (error) {
      if (job.signal?.aborted) return false;
      if (step.kind === "build" && base) this.#failLocale(step.locale, error);
      else this.#fail(error);
      return false;
    }
  }

  #stamp(): Omit<Checked, "copy"> {
    return { checkedAt: Date.now(), invalidations: this.#invalidations };
  }

  async #check(job: Job, base: Checked): Promise<void> {
    const stamp = this.#stamp();
    const copy = await this.options.origin.sync(job, base.copy);
    this.#state = copy ? { status: "ready", copy, ...stamp } : { ...base, status: "outdated" };
  }

  /** Opens a stored copy, or else begins one with this locale. */
  async #build(job: Job, locale: string): Promise<void> {
    const { origin } = this.options;
    const stamp = this.#stamp();
    const onProgress: Job["onProgress"] = (progress) => {
      job.onProgress?.(progress);
      // Two copies of a large stack might not fit in memory.
      if (this.#update?.isLong && this.#state.status === "outdated") this.close();
    };
    const copy =
      (await origin.sync(job)) ?? (await origin.addLocale({ ...job, onProgress }, undefined, locale));
    this.#state = { status: "ready", copy, ...stamp };
  }

  async #addLocale(job: Job, base: Checked, locale: string): Promise<void> {
    const copy = await this.options.origin.addLocale(job, base.copy, locale);
    this.#state = { status: "ready", copy, checkedAt: base.checkedAt, invalidations: base.invalidations };
    this.#failedLocales.delete(locale);
  }

  async #withdraw(unpublished: Unpublished): Promise<void> {
    if (!("copy" in this.#state)) return;
    await withdraw(this.#state.copy, unpublished).catch((error: unknown) => this.reportFailure(error));
  }

  /** An update that began earlier may write the entry back. */
  async #withdrawAfter(update: Update, unpublished: Unpublished): Promise<void> {
    const withdrawn = update.task.wait().then(() => this.#withdraw(unpublished));
    this.options.waitUntil?.(withdrawn);
    await update.shortPart.wait();
    if (!update.isLong) await withdrawn;
  }

  /** A lost update could not clean up, so the copy may be half written, and goes with it. */
  #dropLostUpdate(): void {
    if (!this.#update?.task.isLost) return;
    this.#update = undefined;
    this.#fail(new Error(LOST));
  }

  #failLocale(locale: string, error: unknown): void {
    this.#failedLocales.set(locale, nextFailure(error, this.#failedLocales.get(locale)));
    this.#warn(`In ${locale}, tools ask the CDA and search covers less`, error);
  }

  #fail(error: unknown): void {
    const state = this.#state;
    const failure = nextFailure(error, failureOf(state));
    if (isOutage(error) && "copy" in state) {
      this.#state = { ...state, status: "stale", failure };
      this.#warn("Tools answer from the last copy, for up to an hour", error);
    } else {
      this.#state = { status: "unavailable", failure };
      this.#warn(UNAVAILABLE, error);
    }
  }

  #warn(consequence: string, error: unknown): void {
    // A visitor's console is no place for advice on scaling.
    if (this.options.inTab && error instanceof TooLargeError) return;
    this.options.client.warn(`${consequence}: ${error instanceof Error ? error.message : error}`);
  }
}
