const SLICE_MS = 8;
/** For Cloudflare Workers, whose clock stands still during computation. */
const MAX_SLICE_ITEMS = 100;

interface Host {
  scheduler?: { postTask?(task: () => void): Promise<void> };
  setImmediate?(callback: () => void): unknown;
}

// Not `scheduler.yield`, which resumes ahead of the page's timers. A timer comes last, since a tab in the
// background gets one a second.
export function yieldToHost(): Promise<unknown> {
  const { scheduler, setImmediate = setTimeout } = globalThis as Host;
  return scheduler?.postTask?.(() => {}) ?? new Promise<void>((resolve) => setImmediate(resolve));
}

/** Maps items one by one, and lets other requests or the tab's own work run in between. */
export async function mapPaced<Item, Result>(
  items: Item[],
  map: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [index, item] of items.entries()) {
    if (performance.now() > sliceEnd || (index > 0 && index % MAX_SLICE_ITEMS === 0)) {
      await yieldToHost();
      sliceEnd = performance.now() + SLICE_MS;
    }
    results.push(await map(item));
  }
  return results;
}
