import { timeoutError } from "./errors.ts";

/** Settles as `promise` does, unless the signal aborts first. */
export function untilAborted<Value>(promise: Promise<Value>, callerSignal?: AbortSignal): Promise<Value> {
  if (!callerSignal) return promise;
  const signal = forkSignal(callerSignal);
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** A signal to listen on in place of one that many requests share, where Node warns past ten listeners. */
export const forkSignal = (signal: AbortSignal): AbortSignal => AbortSignal.any([signal]);

/** A reason of our own, since the default one is an exception that is slow to create. */
const ENDED = { name: "AbortError" };

/** A freeze costs a timeout at most one step. */
const MAX_STEP_MS = 250;
const MIN_STEPS = 10;

/**
 * As `setTimeout`, but time in which the host had frozen the process does not count. It would make every
 * request that was under way time out on waking. Gives the function that cancels it.
 */
export function setAwakeTimeout(callback: () => void, ms: number): () => void {
  const steps = Math.max(MIN_STEPS, Math.ceil(ms / MAX_STEP_MS));
  let taken = 0;
  const timer = setInterval(() => {
    if (++taken < steps) return;
    clearInterval(timer);
    callback();
  }, ms / steps);
  return () => clearInterval(timer);
}

/** Ends some work after `timeoutMs`, its waits included, and stops its other requests once it has ended. */
export async function withDeadline<Result>(
  timeoutMs: number,
  callerSignal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const own = new AbortController();
  const cancel = setAwakeTimeout(() => own.abort(timeoutError(timeoutMs)), timeoutMs);
  const signal = callerSignal ? AbortSignal.any([callerSignal, own.signal]) : own.signal;
  try {
    return await untilAborted(work(signal), signal);
  } finally {
    cancel();
    own.abort(ENDED);
  }
}

/** A clock that was set back makes everything old. */
export function isYoungerThan(time: number, maxAgeMs: number): boolean {
  const age = Date.now() - time;
  return age >= 0 && age < maxAgeMs;
}
