import { expect, onTestFinished, test, vi } from "vitest";
import { mapPaced } from "../src/pace.ts";

test("other work gets its turn though the clock stands still, as on Cloudflare Workers", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
  });
  const seen = await mapPaced(Array(500).fill(0), () => hasRun);
  expect([seen[0], seen.at(-1), seen.length]).toEqual([false, true, 500]);
});
