import { expect, test } from "vitest";
import { isMet, ratioOf } from "../../../bench/figure.ts";
import { benchTokens } from "../../../bench/tokens.ts";

test("pages, the overview and lists of results stay within their budgets", { timeout: 120_000 }, async () => {
  const figures = await benchTokens();
  const ratio = (peerName: string) =>
    ratioOf(figures.findLast((figure) => figure.peerName?.includes(peerName)));
  expect(ratio("same references resolved")).toBeGreaterThanOrEqual(3);

  expect(ratio("linked pages cut")).toBeGreaterThanOrEqual(3);
  const budgets = figures.filter(({ atMost }) => atMost !== undefined);
  expect(budgets.filter((figure) => !isMet(figure))).toEqual([]);
  expect(budgets).toHaveLength(3);
});
