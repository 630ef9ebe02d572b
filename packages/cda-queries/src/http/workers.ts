// On Cloudflare Workers, a request's promises, timers and signals end with it, and no `finally` runs.
// So requests share only plain values there, which each one polls on a timer of its own.

const POLL_MS = 10;
const BEAT_MS = 100;
const MAX_SILENCE_MS = 1000;

export const isOnWorkers = (): boolean => globalThis.navigator?.userAgent === "Cloudflare-Workers";

export async function pollUntil(isDone: () => boolean, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  while (!isDone()) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    signal?.throwIfAborted();
  }
}

/** Tells other requests whether the one that created it still runs. */
export class Heartbeat {
  #beatAt = Date.now();
  #missedAt?: number;
  readonly #timer = setInterval(() => {
    this.#beatAt = Date.now();
    this.#missedAt = undefined;
  }, BEAT_MS);

  /** A long computation also delays a beat, so a request gets time to answer once it is missed. */
  isLost(): boolean {
    const now = Date.now();
    if (now - this.#beatAt < MAX_SILENCE_MS) return false;
    this.#missedAt ??= now;
    return now - this.#missedAt > 3 * BEAT_MS;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

export interface Queue {
  /** How many tasks wait. */
  readonly size: number;
  add<Value>(run: () => Promise<Value>, options: { signal?: AbortSignal; priority?: number }): Promise<Value>;
}

interface Ticket {
  priority: number;
  heartbeat: Heartbeat;
}

/** A queue for Cloudflare Workers: each task runs in its own request, and one that is lost frees its place. */
export class WorkerQueue implements Queue {
  #waiting: Ticket[] = [];
  #running: Ticket[] = [];
  #startTimes: number[] = [];

  constructor(
    readonly concurrency: number,
    readonly perSecond: number,
  ) {}

  get size(): number {
    this.#remove(({ heartbeat }) => heartbeat.isLost());
    return this.#waiting.length;
  }

  async add<Value>(
    run: () => Promise<Value>,
    { signal, priority = 0 }: Parameters<Queue["add"]>[1],
  ): Promise<Value> {
    const ticket = { priority, heartbeat: new Heartbeat() };
    this.#waiting.push(ticket);
    this.#waiting.sort((a, b) => b.priority - a.priority);
    try {
      await pollUntil(() => this.#tryToStart(ticket), signal);
      return await run();
    } finally {
      ticket.heartbeat.stop();
      this.#remove((other) => other === ticket);
    }
  }

  #tryToStart(ticket: Ticket): boolean {
    const now = Date.now();
    this.#startTimes = this.#startTimes.filter((time) => Math.abs(now - time) < 1000);
    const startsLeft = this.perSecond - this.#startTimes.length;
    if (startsLeft <= 0) return false;
    this.#remove(({ heartbeat }) => heartbeat.isLost());
    const places = Math.min(startsLeft, this.concurrency - this.#running.length);
    // A ticket that was wrongly taken for lost is no longer in line, and goes first.
    const ahead = Math.max(0, this.#waiting.indexOf(ticket));
    if (ahead >= places) return false;
    this.#remove((other) => other === ticket);
    this.#running.push(ticket);
    this.#startTimes.push(now);
    return true;
  }

  #remove(isGone: (ticket: Ticket) => boolean): void {
    this.#waiting = this.#waiting.filter((ticket) => !isGone(ticket));
    this.#running = this.#running.filter((ticket) => !isGone(ticket));
  }
}
