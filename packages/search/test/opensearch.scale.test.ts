import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, connect as dial, type Socket } from "node:net";
import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import { updateIndex } from "@contentstack-webmcp/search";
import { createOpenSearchIndex } from "@contentstack-webmcp/search/opensearch";
import { createSite } from "@contentstack-webmcp/tools";
import { Client } from "@opensearch-project/opensearch";
import { expect, onTestFinished, test } from "vitest";
import { field, pageType, setUp as setUpSite, skipAhead, stackOf } from "../../../test-support/index.ts";
import { testIndexContract } from "./contract.ts";
import { connect, later, policy, startCda } from "./fixture.ts";
import { checkModel } from "./model.ts";
import { testQueries } from "./queries.ts";

const node = process.env.OPENSEARCH_URL;
if (!node) throw new Error('OPENSEARCH_URL is not set. Run "pnpm test:scale".');
const client = new Client({ node });

testIndexContract(() => createOpenSearchIndex({ client, name: randomUUID() }));

testQueries(async (config) => {
  const searchIndex = createOpenSearchIndex({ client, name: randomUUID() });
  await updateIndex(createCdaClient(config), searchIndex);
  return createSite({ ...config, searchIndex });
});

async function setUp() {
  const { cda } = await startCda();
  const name = randomUUID();
  const index = createOpenSearchIndex({ client, name });
  const config = { stack: cda.stack, ...policy, exclude: undefined };
  const site = connect(config, { index });
  await updateIndex(site.client, index);
  return { name, index, config, ...site };
}

test(
  "it agrees with the live source and a fresh build",
  () =>
    checkModel({
      seed: 3,
      runs: 2,
      createIndex: () => createOpenSearchIndex({ client, name: randomUUID() }),
    }),
  300_000,
);

test("links go on past OpenSearch's window of 10,000", async () => {
  const { index } = await setUp();
  const store = await index.open();
  const page = await store.get("en-us", "post/cpp");
  const uids = Array.from({ length: 10_300 }, (_, at) => String(at).padStart(5, "0"));
  const put = uids.map((uid) => ({ ...page, contentType: "many", uid, key: `many/${uid}`, url: `/${uid}` }));
  await store.write({ locale: "en-us", put, remove: [], revision: store.state.revision });
  await store.saveState(store.state);
  for (const offset of [0, 9950, 10_000, 10_250, 20_100]) {
    const { items, total } = await store.links("en-us", { contentType: "many", offset, limit: 100 });
    expect(total).toBe(uids.length);
    expect(items.map(({ url }) => url.slice(1))).toEqual(uids.slice(offset, offset + 100));
  }
}, 120_000);

test("a slow process cannot bring back what a faster one removed", async () => {
  const { index, uids } = await setUp();
  const store = await index.open();
  const { state } = store;
  const page = await store.get("en-us", "post/cpp");
  await store.write({ locale: "en-us", put: [], remove: [page.key], revision: state.revision + 2 });
  await store.write({ locale: "en-us", put: [page], remove: [], revision: state.revision + 1 });
  await store.saveState(state);
  expect(await uids("templates")).toEqual([]);
});

test("a rebuild leaves one index, which a late write to the old one does not change", async () => {
  const { name, index, client: cdaClient } = await setUp();
  const old = await index.open();
  await updateIndex(cdaClient, index, { rebuild: true });
  const late = { locale: "en-us", put: [], remove: ["post/cpp"], revision: Date.now() };
  await expect(old?.write(late)).rejects.toThrow("refused a write");
  expect(Object.keys((await client.indices.get({ index: `${name}*` })).body)).toHaveLength(1);
});

test.each(["resets", "hangs"])("takes the live path while OpenSearch %s, then returns", async (fault) => {
  const { name, config } = await setUp();
  let isDown = false;
  const sockets = new Set<Socket>();
  const relay = createServer((socket) => {
    sockets.add(socket.on("error", () => {}));
    if (!isDown) socket.pipe(dial(Number(new URL(node).port), "127.0.0.1")).pipe(socket);
    else if (fault === "resets") socket.destroy();
  }).listen(0, "127.0.0.1");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void relay.close(cut()));
  await once(relay, "listening");
  const relayed = new Client({ node: `http://127.0.0.1:${(relay.address() as AddressInfo).port}` });
  const { find } = connect(config, { index: createOpenSearchIndex({ client: relayed, name }) });

  expect((await find("templates")).total).toBe(1);
  isDown = true;
  cut();
  expect(await find("templates")).toMatchObject({ hits: [{ uid: "cpp" }], partial: true });
  isDown = false;
  later();
  expect((await find("templates")).total).toBe(1);
});

test("refuses a name that OpenSearch would read as a pattern", () => {
  expect(() => createOpenSearchIndex({ client, name: "site*" })).toThrow("lower-case letters");
});

test("an index whose mapping has no rows, as in format 2, filters on a group's values together", async () => {
  const { name, index } = await setUp();
  const store = await index.open();
  const { rows: _, ...properties } = (await client.indices.getMapping({ index: store.index })).body[
    store.index
  ].mappings.properties;
  const old = `${name}-old`;
  await client.indices.create({
    index: old,
    body: { aliases: { [`${old}-write`]: {} }, mappings: { dynamic: "false", properties } },
  });
  const earlier = new store.constructor(client, old);
  const page = { ...(await store.get("en-us", "post/cpp")), values: { "variants.price": [20, 90] } };
  await earlier.write({ locale: "en-us", put: [page], remove: [], revision: 1 });
  await earlier.saveState(store.state);
  async function countFrom($gte) {
    const inOneRow = {
      group: "variants",
      where: [{ anyOf: [{ path: "variants.price", operators: { $gte } }] }],
    };
    const where = [{ anyOf: [], negated: true, inOneRow }];
    const sort = { path: "title", descending: false, collation: "en" };
    return (await earlier.list("en-us", { contentType: "post", where, sort, offset: 0, limit: 5 })).items
      .length;
  }
  expect([await countFrom(40), await countFrom(100)]).toEqual([1, 0]);
});

test("external values and the text of files are stored, renewed and removed", async () => {
  const prices = { a: 10, b: 30 };
  const stack = stackOf([pageType("product", field("manual", "file"))], {
    product: [{ uid: "a", title: "Kettle" }],
  });
  const searchIndex = createOpenSearchIndex({ client, name: randomUUID() });
  const { cda, site, config } = await setUpSite({
    stack,
    searchIndex,
    externalFields: {
      product: {
        fields: { price: { type: "number" } },
        load: async (entries) => entries.map(({ uid }) => ({ price: prices[uid] })),
      },
    },
    fileText: {
      mediaTypes: ["application/pdf"],
      maxBytes: 100,
      extract: async () => ({ pages: ["Descale with vinegar"] }),
    },
  });
  cda.publishFile({ uid: "manual", filename: "manual.pdf", content_type: "application/pdf" }, "bytes");
  cda.publish("product", { uid: "b", title: "Stove", url: "/b", manual: "manual" });
  await updateIndex(createCdaClient(config), searchIndex);
  const uidsAt = async (route, input) => (await site.call(route, input)).data.results.map(({ uid }) => uid);
  const cheap = { contentType: "product", filters: [{ field: "price", op: "lt", value: 20 }] };
  expect(await uidsAt("/entries", cheap)).toEqual(["a"]);
  expect(await uidsAt("/search", { query: "vinegar" })).toEqual(["manual"]);

  Object.assign(prices, { a: 25, b: 15 });
  skipAhead(16 * 60_000);
  expect(await uidsAt("/entries", cheap)).toEqual(["b"]);
  cda.unpublish("product", "b");
  await site.refresh();
  expect(await uidsAt("/search", { query: "vinegar" })).toEqual([]);
});
