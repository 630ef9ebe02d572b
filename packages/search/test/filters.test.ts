import { createMemoryIndex, updateIndex } from "@contentstack-webmcp/search";
import { createSite } from "@contentstack-webmcp/tools";
import { createSnapshotSite } from "@contentstack-webmcp/tools/snapshot";
import { describe, expect, test } from "vitest";
import { failure, pageType, setUp, setUpOn, stackOf } from "../../../test-support/index.ts";
import { testFilters } from "./filter-cases.ts";
import { serveFolder, writeSnapshot } from "./snapshot.ts";

describe("live", () => {
  testFilters(async (options) => (await setUpOn("live", options)).site, { isLive: true });

  test("says so when there are too many texts to collate", async () => {
    const page = Array.from({ length: 501 }, (_, at) => ({ uid: `p${at}`, title: `P${at}` }));
    const { site } = await setUpOn("live", { stack: stackOf([pageType("page")], { page }) });
    const { data } = await site.call("/entries", { contentType: "page", sort: "title" });
    expect(data).toMatchObject({ total: 501, advice: expect.stringContaining("capitals come first") });
  });
});

describe("in a public snapshot", () => {
  testFilters(async (options) => {
    const { folder } = await writeSnapshot((await setUp(options)).config);
    return createSnapshotSite({ snapshot: (await serveFolder(folder)).url });
  });
});

describe("in a site's own index that knows nothing of rows", () => {
  const plain = (where) => where.map(({ anyOf, negated }) => ({ anyOf, negated }));
  function withoutRows(store) {
    const own = {
      matchesRows: undefined,
      list: (locale, query) => store.list(locale, { ...query, where: plain(query.where) }),
      search(locale, query) {
        const within = query.within?.map((each) => ({ ...each, where: plain(each.where) }));
        return store.search(locale, { ...query, within });
      },
    };
    const get = (_, name) => (name in own ? own[name] : (store[name]?.bind?.(store) ?? store[name]));
    return new Proxy({}, { get });
  }

  testFilters(async (options) => {
    const index = createMemoryIndex();
    const { client, config } = await setUp(options);
    await updateIndex(client, index);
    return createSite({
      ...config,
      searchIndex: { ...index, open: async () => withoutRows(await index.open()) },
    });
  });
});

test.each([
  [{ site: { name: "Hall", url: "http://127.0.0.1:9", timeZone: "Pacific" } }, "site.timeZone"],
  [{ fields: { "product.price": { currency: { fr: "euro" } } } }, "one for each locale"],
])("%j is refused", async (options, message) => {
  const calling = setUp(options).then(({ site }) => site.call("/entries", { contentType: "product" }));
  expect(await failure(calling)).toMatchObject({
    code: "invalid_config",
    message: expect.stringContaining(message),
  });
});
