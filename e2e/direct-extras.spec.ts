import type { Page } from "@playwright/test";
import type { StackData } from "cda-emulator";
import { Hono } from "hono";
import { TENT } from "./support/calls.ts";
import { type FixtureSite, register, startFixtureSite } from "./support/fixture-site.ts";
import { optionalParts, readScript } from "./support/script-sizes.ts";
import { expect, test } from "./support/test.ts";

const STORES = `<!doctype html><title>Stores | Fernway</title><nav>Menu</nav>
<main><h1>Our stores</h1><p>The one in Ambleside opens at nine.</p></main>`;

/** It has no rich text, so nothing of its own needs a parser. */
const PLAIN_STACK: StackData = {
  masterLocale: "en-us",
  contentTypes: [
    {
      uid: "product",
      title: "Product",
      schema: ["title", "url"].map((uid) => ({ uid, display_name: uid, data_type: "text" })),
    },
  ],
  entries: { product: { "en-us": [{ uid: "tent", title: "A tent", url: TENT }] } },
};

let site: FixtureSite;
/** The cookie of each request for /stores. */
let cookies: (string | undefined)[];

async function open(page: Page, stack?: StackData): Promise<void> {
  cookies = [];
  const routes = new Hono()
    .get("/stores", (c) => {
      cookies.push(c.req.header("cookie"));
      return c.html(STORES);
    })
    .get("/stock", (c) => c.json(c.req.queries("sku")?.map((sku) => ({ units: Number(sku.slice(3)) }))));
  site = await startFixtureSite({ contentTypes: ["product"] }, { routes, stack });
  await page.goto(site.url);
}

test.afterEach(() => site.close());

const loadedParts = async (scripts: string[]): Promise<string[]> =>
  optionalParts(await Promise.all(scripts.map(readScript)));

/** The config has a function, so it is put together in the page. */
const registerWithStock = (page: Page): Promise<string[]> =>
  page.evaluate(
    (config) =>
      window.core.registerContentstackTools({
        ...config,
        externalFields: {
          product: {
            fields: { units: { type: "number" } },
            async load(entries, { signal }) {
              const skus = entries.map(({ configurator }) => ["sku", (configurator as { sku: string }).sku]);
              return (await fetch(`/stock?${new URLSearchParams(skus)}`, { signal })).json();
            },
          },
        },
      }),
    site.options.direct,
  );

test("a tab shows, filters and sorts by external fields", async ({ page, agent, activity }) => {
  await open(page);
  await registerWithStock(page);
  expect(await agent.call("get_entry_by_url", { url: TENT })).toContain("Units: 101");
  const filters = [{ field: "units", op: "gt", value: 108 }];
  const list = await agent.call("list_entries", { contentType: "product", filters, sort: "-units" });
  expect(list.match(/\/shop\/[\w-]+/g)).toEqual(["/shop/heron-trekking-poles", "/shop/glowworm-headlamp"]);
  expect(activity.messages).toEqual([]);
  expect(await loadedParts(activity.scripts)).toContain("external fields");
});

test("a tab reads an extra page from its own origin, without the visitor's cookie", async ({
  page,
  context,
  agent,
  activity,
}) => {
  await open(page, PLAIN_STACK);
  await context.addCookies([{ name: "member", value: "1", url: site.url }]);
  await register(page, { ...site.options.direct, extraPages: [{ url: "/stores" }] });
  const text = await agent.call("get_entry_by_url", { url: "/stores" });
  expect(text).toContain("# Our stores\n\nThe one in Ambleside opens at nine.");
  expect(text).not.toContain("Menu");
  expect(await agent.call("search_entries", { query: "Ambleside" })).toContain("[Our stores](/stores)");
  expect(cookies).toEqual([undefined]);
  expect(activity.messages).toEqual([]);
  expect(await loadedParts(activity.scripts)).toEqual(["site reader", "HTML parser"]);
});

test("a tab with none of these options loads none of their code", async ({ page, agent, activity }) => {
  await open(page, PLAIN_STACK);
  await register(page, site.options.direct);
  expect(await agent.call("get_entry_by_url", { url: TENT })).toContain("# A tent");
  expect(await agent.call("search_entries", { query: "tent" })).toContain(TENT);
  expect(await agent.call("list_entries", { contentType: "product" })).toContain(TENT);
  expect(await agent.call("list_types")).toContain("product");
  expect(await loadedParts(activity.scripts)).toEqual([]);
});
