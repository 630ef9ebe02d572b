import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import { createMemoryIndex, updateIndex, updateSnapshot } from "@contentstack-webmcp/search";
import { createSite } from "@contentstack-webmcp/tools";
import { createSnapshotSite } from "@contentstack-webmcp/tools/internal";
import { describe, expect, test, vi } from "vitest";
import {
  captureConsole,
  failure,
  field,
  pageType,
  plainType,
  reference,
  SOURCES,
  setUp,
  setUpOn,
  skipAhead,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const MINUTE = 60_000;
const commerce = (sku) => ({ type: "shop_product", data: [{ sku, price: 777 }] });
const product = (uid, more = {}) => ({
  uid,
  title: `Kettle ${uid}`,
  price: 777,
  commerce: commerce(`SKU${uid}`),
  ...more,
});
const custom = field("commerce", "json", { extension_uid: "shop" });

const stack = stackOf(
  [
    pageType(
      "product",
      field("price", "number"),
      custom,
      field("members_only", "boolean"),
      reference("related", "product"),
    ),
    pageType("page", reference("featured", "product"), reference("bundle", "bundle")),
    plainType("bundle", custom),
  ],
  {
    product: [
      product("a", { related: [stub("product", "b")] }),
      product("b"),
      product("c"),
      product("secret", { members_only: true }),
    ],
    page: [
      {
        uid: "home",
        title: "Home",
        featured: [stub("product", "a"), stub("product", "secret")],
        bundle: [stub("bundle", "set")],
      },
    ],
    bundle: [{ uid: "set", title: "Tea set", commerce: commerce("SKUset") }],
  },
);

function createShop() {
  const shop = {
    prices: { SKUa: 10, SKUb: 20, SKUc: 30, SKUset: 45 },
    fault: undefined,
    load: vi.fn(async (entries) => {
      if (shop.fault) return shop.fault();
      return entries.map(({ commerce: { data } }) => ({
        price: shop.prices[data[0].sku],
        in_stock: true,
        sku: data[0].sku,
      }));
    }),
  };
  const fields = {
    price: { type: "number", currency: "EUR" },
    in_stock: { type: "boolean" },
    sku: { type: "text" },
  };
  const source = { fields, load: shop.load };
  return {
    shop,
    options: { stack, embeddedTypes: ["bundle"], externalFields: { product: source, bundle: source } },
  };
}

const read = async (site, url) => (await site.call("/entry-by-url", { url })).text;
const UNDER_25 = {
  contentType: "product",
  filters: [{ field: "price", op: "lt", value: 25 }],
  sort: "price",
};
const uidsOf = async (answering) => (await answering).data.results.map(({ uid }) => uid);

describe.each(SOURCES)("on the %s source", (source) => {
  test("values show in pages, cards, inner entries and rows, and follow the shop within a minute", async () => {
    const { shop, options } = createShop();
    const { site } = await setUpOn(source, options);
    expect(await read(site, "/a")).toMatch(/Price: €10\.00\n\nIn stock: yes/);
    expect(await read(site, "/home")).toMatch(/Kettle a.*€10\.00.*Tea set.*€45\.00/s);

    Object.assign(shop.prices, { SKUa: 11, SKUb: 21, SKUset: 46 });
    skipAhead(MINUTE);
    shop.load.mockClear();
    expect(await read(site, "/a")).toMatch(/Price: €11\.00.*Kettle b.*€21\.00/s);
    expect(shop.load).toHaveBeenCalledTimes(1);
    const others = [
      await read(site, "/home"),
      (await site.call("/entries", { contentType: "product" })).text,
    ].join();
    expect(others).toMatch(/€11\.00.*€46\.00.*€21\.00/s);
    expect(others).not.toMatch(/€(10|20|45|777)/);
    expect(JSON.stringify(shop.load.mock.calls)).not.toContain("SKUsecret");
  });

  test.each([
    ["throws", () => Promise.reject(new Error("shop is down")), /shop is down/],
    ["hangs", () => new Promise(() => {}), /no answer/],
    ["gives too few", () => [], /one item for each/],
    ["gives a wrong type", () => [{ price: "cheap" }], /price that is no number/],
  ])(
    "when load %s, the page says that the price is unavailable, and the cause is logged once",
    async (_, fault, cause) => {
      const { shop, options } = createShop();
      const { site } = await setUpOn(source, { ...options, limits: { timeoutMs: 4500 } });
      const warn = captureConsole("warn");
      await read(site, "/c");
      shop.fault = fault;
      for (const _ of [1, 2]) {
        skipAhead(MINUTE);
        expect(await read(site, "/c")).toMatch(/Price: unavailable/);
      }
      expect(warn.mock.calls.flat().filter((line) => line.includes("externalFields"))).toEqual([
        expect.stringMatching(cause),
      ]);
      shop.fault = undefined;
      skipAhead(MINUTE);
      expect(await read(site, "/c")).toContain("€30.00");
    },
  );
});

test.each([false, true])(
  "a first filter waits for the replica, and text values are searched (in a tab: %s)",
  async (inTab) => {
    const site = createSite((await setUp(createShop().options)).config, { inTab });
    expect(await uidsOf(site.call("/entries", UNDER_25))).toEqual(["a", "b"]);
    expect((await uidsOf(site.call("/search", { query: "SKUc" })))[0]).toBe("c");
    expect((await site.call("/content-types", { contentType: "product" })).text).toMatch(/price.*10.*30/);
  },
);

test("without a replica, a filter on an external field is refused", async () => {
  const { site } = await setUpOn("live", createShop().options);
  for (const calling of [
    site.call("/entries", UNDER_25),
    site.call("/search", { query: "kettle", filters: UNDER_25.filters }),
  ].map(failure))
    expect((await calling).message).toMatch(/no current price.*cannot filter/);
});

test("a row that no longer fits goes at once, and one that now fits comes within 15 minutes", async () => {
  const { shop, options } = createShop();
  const { site } = await setUpOn("replica", options);
  shop.prices.SKUa = 99;
  skipAhead(MINUTE);
  const listed = await site.call("/entries", UNDER_25);
  expect(listed.data).toMatchObject({ total: 1, results: [{ uid: "b" }] });
  expect(await uidsOf(site.call("/search", { query: "kettle", filters: UNDER_25.filters }))).toEqual(["b"]);
  shop.prices.SKUc = 5;
  skipAhead(15 * MINUTE);
  expect(await uidsOf(site.call("/entries", UNDER_25))).toEqual(["c", "b"]);
});

test("a filter says so while the shop is down and the stored values are old, and works again after", async () => {
  captureConsole("warn");
  const { shop, options } = createShop();
  shop.fault = () => Promise.reject(new Error("down"));
  const { site } = await setUpOn("replica", options);
  expect((await failure(site.call("/entries", UNDER_25))).message).toMatch(/no current price/);
  expect((await site.call("/content-types", { contentType: "product" })).text).toContain("price");
  shop.fault = undefined;
  skipAhead(MINUTE);
  expect(await uidsOf(site.call("/entries", UNDER_25))).toEqual(["a", "b"]);
});

test("while the CDA is down, a changed price is never given as the old one", async () => {
  captureConsole("warn");
  const { shop, options } = createShop();
  const { site, cda } = await setUpOn("replica", options);
  await cda.close();
  shop.prices.SKUa = 11;
  skipAhead(MINUTE);
  expect(await read(site, "/c")).toContain("€30.00");
  expect((await site.call("/entries", { contentType: "product" })).text).not.toContain("€10.00");
});

test("a stored index serves a new process current values, and a tab's snapshot says how old its own are", async () => {
  const { shop, options } = createShop();
  const { config, client } = await setUp(options);
  const searchIndex = createMemoryIndex();
  const folder = await mkdtemp(join(tmpdir(), "external-"));
  await updateIndex(client, searchIndex);
  await updateSnapshot(client, folder, { public: true, wait: async (ms) => skipAhead(ms) });
  shop.prices.SKUc = 5;
  skipAhead(20 * MINUTE);
  for (const stored of [{ searchIndex }, { snapshot: folder }])
    expect(await uidsOf(createSite({ ...config, ...stored }).call("/entries", UNDER_25))).toEqual([
      "c",
      "a",
      "b",
    ]);

  const tab = createSnapshotSite({
    snapshot: async (path) => new Response(await readFile(join(folder, path))),
  });
  expect(await read(tab, "/c")).toMatch(
    /€30\.00.*values of price, in_stock, sku are as of \d{4}-\d\d-\d\d \d\d:\d\d UTC/s,
  );
});

test.each([
  [{ product: { fields: { price: { type: "number" } } } }, /load function/],
  [{ product: { fields: { price: { type: "money" } }, load() {} } }, /type number, boolean/],
  [{ product: { fields: { title: { type: "text" } }, load() {} } }, /UID of its own/],
])("externalFields %j is refused", (externalFields, message) => {
  expect(() => createCdaClient({ stack: {}, contentTypes: "pages", externalFields })).toThrow(message);
});
