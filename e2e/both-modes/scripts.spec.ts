import { watch } from "../support/agent.ts";
import { gzippedSize, OURS, optionalParts, readScript, type Script, SDK } from "../support/script-sizes.ts";
import { expect, test } from "../support/test.ts";

const readAll = (urls: string[]): Promise<Script[]> => Promise.all([...new Set(urls)].map(readScript));
const wholeSize = (scripts: Script[]): number => gzippedSize(scripts.map(({ code }) => code));
const hasSdk = (scripts: Script[]): boolean => scripts.some((script) => script.from(SDK));

test("loads script in steps, each within its budget", async ({ plainPage, page, agent, activity, demo }) => {
  const plain = watch(plainPage);
  await plainPage.goto("/", { waitUntil: "networkidle" });
  const always = await readAll(plain.scripts);
  const ours = gzippedSize([always.map((script) => script.from(OURS)).join("")]);

  await agent.open("/");
  await page.waitForLoadState("networkidle");
  const toRegister = await readAll(activity.scripts.splice(0).filter((url) => !plain.scripts.includes(url)));
  expect(activity.dataRequests).toEqual([]);

  await agent.call("get_current_page");
  const onRead = await readAll(activity.scripts.splice(0));
  await agent.call("search_entries", { query: "ibex" });
  const onCalls = [...onRead, ...(await readAll(activity.scripts.splice(0)))];

  // The budgets are for the catalogue. A site's own tool with a valibot input adds the schema converter.
  await page.getByRole("link", { name: "Ridgeline 2 tent" }).click();
  await expect.poll(() => agent.tools()).toContain("add_to_basket");
  const forOwnTool = await readAll(activity.scripts);

  const bytes = {
    withoutWebMcp: ours,
    toRegister: ours + wholeSize(toRegister),
    onFirstRead: wholeSize(onRead),
    onCalls: wholeSize(onCalls),
    forOwnTool: wholeSize(forOwnTool),
  };
  console.log(`Gzipped bytes in the ${demo} demo:`, bytes);
  expect(bytes.withoutWebMcp).toBeGreaterThan(0);
  expect(bytes.withoutWebMcp).toBeLessThanOrEqual(1500);
  expect(bytes.toRegister).toBeLessThanOrEqual(8000);
  // The demo's products have HTML, which only a tab in direct mode renders.
  expect(optionalParts([...always, ...toRegister, ...onCalls])).toEqual(
    demo === "vite" ? ["HTML parser"] : [],
  );
  expect(hasSdk([...always, ...toRegister, ...forOwnTool])).toBe(false);
  expect(hasSdk(onCalls)).toBe(demo === "vite");
  // Only the rendering of entries reads this key.
  expect(onCalls.some(({ code }) => code.includes("_embedded_items"))).toBe(demo === "vite");
  // Only a tab that asks the CDA has a cache of its answers.
  expect(onCalls.some(({ code }) => code.includes("ttlAutopurge"))).toBe(demo === "vite");
  const dataPath = { vite: "/v3/", next: "/api/contentstack/", static: "/agent/" }[demo];
  expect(activity.dataRequests).not.toEqual([]);
  expect(activity.dataRequests.filter((url) => !url.includes(dataPath))).toEqual([]);
});
