import { untilAborted } from "./deadline.ts";
import { Heartbeat, isOnWorkers, pollUntil } from "./workers.ts";

/** Work that several callers wait for. */
export interface SharedTask<Value> {
  /** On Workers, only the request that started the task may wait for this. */
  readonly result: Promise<Value>;
  /** Every caller has left, so it was told to stop. */
  readonly isAbandoned: boolean;
  /** The host ended it with the request that started it, so it will never settle. */
  readonly isLost: boolean;
  /** Gives `undefined` if the task is lost. */
  wait(signal?: AbortSignal): Promise<Value | undefined>;
}

type Run<Value> = (signal?: AbortSignal) => Promise<Value>;

export const startTask = <Value>(run: Run<Value>): SharedTask<Value> =>
  isOnWorkers() ? new WorkerTask(run) : new CountedTask(run);

/** Stops only when every one of its callers has left. */
class CountedTask<Value> implements SharedTask<Value> {
  readonly result: Promise<Value>;
  readonly isLost = false;
  readonly #controller = new AbortController();
  #waiters = 0;

  constructor(run: Run<Value>) {
    this.result = run(this.#controller.signal);
  }

  get isAbandoned(): boolean {
    return this.#controller.signal.aborted;
  }

  async wait(signal?: AbortSignal): Promise<Value> {
    this.#waiters++;
    try {
      return await untilAborted(this.result, signal);
    } finally {
      this.#waiters--;
      if (this.#waiters === 0) this.#controller.abort();
    }
  }
}

/** Runs for as long as the request that started it does. */
class WorkerTask<Value> implements SharedTask<Value> {
  readonly result: Promise<Value>;
  readonly isAbandoned = false;
  readonly #heartbeat = new Heartbeat();
  #outcome?: PromiseSettledResult<Value>;

  constructor(run: Run<Value>) {
    this.result = run();
    Promise.allSettled([this.result]).then(([outcome]) => {
      this.#outcome = outcome;
      this.#heartbeat.stop();
    });
  }

  get isLost(): boolean {
    return !this.#outcome && this.#heartbeat.isLost();
  }

  async wait(signal?: AbortSignal): Promise<Value | undefined> {
    await pollUntil(() => this.#outcome !== undefined || this.isLost, signal);
    if (this.#outcome?.status === "rejected") throw this.#outcome.reason;
    return this.#outcome?.value;
  }
}
