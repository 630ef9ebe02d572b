import { type SharedTask, startTask } from "@contentstack-webmcp/cda-queries/internal";
import { SMALL_STACK } from "./budget.ts";
import type { Copy, Job } from "./copy.ts";

const TICK_MS = 250;
/** A longer gap between two ticks means that the host had frozen the process. */
const MAX_GAP_MS = 1500;

/** A check or a build that is under way. One runs at a time, and all calls share it. */
export class Update {
  /** Gives false if it failed. */
  readonly task: SharedTask<boolean>;
  /** Ends with the task, or with false once that proves long. */
  readonly shortPart: SharedTask<boolean>;
  /** Set once it covers more entries than a call should wait for. */
  isLong = false;
  /** How long it has run, less the time in which the process was frozen. */
  awakeMs = 0;
  /** What it is writing to. */
  copy?: Copy;
  #tickedAt = Date.now();
  #wasFrozen = false;

  /** `locale` is the one that it builds. A check has none. */
  constructor(
    readonly locale: string | undefined,
    run: (controls: Pick<Job, "signal" | "onProgress" | "onCopy">) => Promise<boolean>,
  ) {
    let release = (): void => {};
    const becomesLong = new Promise<false>((resolve) => {
      release = () => resolve(false);
    });
    const onProgress: Job["onProgress"] = ({ total }) => {
      this.isLong ||= total > SMALL_STACK;
      if (this.isLong) release();
    };
    const onCopy = (copy: Copy): void => {
      this.copy = copy;
    };
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    this.task = startTask((signal) =>
      run({ signal, onProgress, onCopy }).finally(() => clearInterval(ticker)),
    );
    this.shortPart = startTask(() => Promise.race([this.task.result, becomesLong]));
  }

  /** On a host that freezes after each response, it moves on only while a call waits for it. */
  get wasFrozen(): boolean {
    return this.#wasFrozen || Date.now() - this.#tickedAt > MAX_GAP_MS;
  }

  /** Gives false if it fails, proves long or outlasts `maxMs`, and `undefined` if the host has ended it. */
  wait(signal: AbortSignal, maxMs?: number): Promise<boolean | undefined> {
    const waits = [this.task.wait(signal)];
    if (!this.wasFrozen) waits.push(this.shortPart.wait(signal));
    if (maxMs) waits.push(new Promise((resolve) => setTimeout(resolve, maxMs, false)));
    return Promise.race(waits);
  }

  #tick(): void {
    this.#wasFrozen = this.wasFrozen;
    this.#tickedAt = Date.now();
    this.awakeMs += TICK_MS;
  }
}
