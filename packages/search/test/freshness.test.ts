import { createMemoryIndex, type SearchOptions, updateIndex } from "@contentstack-webmcp/search";
import { type Emulator, generateStack } from "cda-emulator";
import { expect, test, vi } from "vitest";
import { connect, later, policy, post, stack, startCda } from "./fixture.ts";

const builds = (cda: Emulator) => cda.requests.filter(({ params }) => params.init).length;
const syncs = (cda: Emulator) => cda.requests.filter(({ params }) => params.sync_token).length;

async function setUp(options: Partial<SearchOptions> = {}) {
  const { cda, warn } = await startCda();
  return { cda, warn, ...connect({ stack: cda.stack, ...policy }, options) };
}

async function setUpLarge(entries: number, options: Partial<SearchOptions> = {}) {
  const { cda, warn } = await startCda(generateStack({ entries, chars: 50 }));
  const work: Promise<unknown>[] = [];
  const site = connect(
    { stack: cda.stack, contentTypes: "pages" },
    { waitUntil: (one) => work.push(one), ...options },
  );
  return { cda, warn, work, ...site };
}

test("concurrent first searches share one build, and warm ones make no request", async () => {
  const { cda, find } = await setUp();
  const results = await Promise.all(Array.from({ length: 20 }, () => find("hibernate")));
  expect(results.map(({ total }) => total)).toEqual(Array(20).fill(2));
  expect(builds(cda)).toBe(1);
  cda.clearRequests();
  await find("coffee", { contentType: "post" });
  expect(cda.requests).toEqual([]);
});

test("after a quiet spell, one round trip checks Sync, the schema and the terms", async () => {
  const { cda, find } = await setUp();
  await find("coffee");
  cda.publish("vault", { uid: "secret", title: "A private change" });
  later(600_000);
  cda.clearRequests();
  // No request is answered before all have come, so none can have waited for another.
  cda.fail("hang");
  void Promise.allSettled([find("coffee"), find("huts")]);
  const paths = ["/v3/content_types", "/v3/stacks/sync", "/v3/taxonomies/region/terms"];
  await expect.poll(() => cda.requests.map(({ path }) => path).sort()).toEqual(paths);
});

test("changes to private types, and schema edits that change no page, fetch no entry", async () => {
  const { cda, find } = await setUp();
  await find("coffee");
  const [type] = stack.contentTypes;
  const helped = type.schema.map((field) => ({
    ...field,
    mandatory: true,
    field_metadata: { ...field.field_metadata, instruction: "Be brief." },
  }));
  cda.setContentType({
    ...type,
    description: "Posts.",
    schema: [...helped, { uid: "subtitle", data_type: "text" }],
  });
  cda.setContentType({ uid: "vault", schema: [] });
  for (let at = 0; at < 1000; at++) cda.publish("vault", { uid: `secret${at}` });
  later();
  cda.clearRequests();
  expect((await find("coffee")).total).toBe(1);
  const entryBytes = cda.requests
    .filter(({ path }) => path.endsWith("/entries"))
    .map(({ bytes }) => bytes < 50);
  expect([builds(cda), entryBytes]).toEqual([0, [true]]);

  cda.setContentType(type);
  later();
  expect([(await find("coffee")).total, builds(cda)]).toEqual([1, 0]);
});

test("while calls keep coming, none waits for a check", async () => {
  const work = [];
  const { cda, uids } = await setUp({ waitUntil: (one) => work.push(one) });
  await uids("coffee");
  cda.publish("post", post("new", "Lichen"));
  later(29_000);
  expect(await uids("lichen")).toEqual([]);
  await Promise.all(work);
  later(14_000);
  cda.clearRequests();
  expect([await uids("lichen"), cda.requests]).toEqual([["new"], []]);
});

test("an asset that is published after its entry, and a renamed term, reach the pages", async () => {
  const { cda, uids } = await setUp();
  cda.publish("post", post("late", "Late", "", { photo: "later" }));
  later(600_000);
  expect([await uids("scree"), await uids("savoie")]).toEqual([[], ["marmots"]]);
  cda.publishAsset({ ...stack.assets?.[0], uid: "later", title: "Scree at noon" });
  cda.setTaxonomy({ uid: "region", name: "Region", terms: [{ uid: "t1", name: "Tarentaise" }] });
  later();
  expect([await uids("scree"), await uids("savoie"), await uids("tarentaise")]).toEqual([
    ["late"],
    [],
    ["marmots"],
  ]);
});

test("a page is found by the terms above its own, also once they are renamed", async () => {
  const { cda, uids, source } = await setUp();
  const nameParent = (name) => {
    const terms = [
      { uid: "top", name },
      { uid: "t1", name: "Savoie", parent_uid: "top" },
    ];
    cda.setTaxonomy({ uid: "region", name: "Region", terms });
    later(600_000);
  };
  nameParent("Gaul");
  expect(await uids("gaul")).toEqual(["marmots"]);
  nameParent("France");
  expect([await uids("gaul"), await uids("france")]).toEqual([[], ["marmots"]]);
  const { item } = await source.byUid({ contentType: "post", uid: "marmots" });
  expect(item.markdown).toContain("Region: Savoie (France)");
});

test("one read does not download the site, but a server that keeps getting calls does", async () => {
  const work = [];
  const { cda, source } = await setUp({ waitUntil: (one) => work.push(one) });
  await source.byUrl({ url: "/cpp" });
  expect(builds(cda)).toBe(0);
  for (const url of ["/cafe", "/guide"]) await source.byUrl({ url });
  await Promise.all(work);
  cda.clearRequests();
  await expect(source.byUrl({ url: "/gone" })).rejects.toMatchObject({ code: "not_found" });
  expect(cda.requests).toEqual([]);
});

test("an entry that becomes hidden or visible is followed, also where it is embedded", async () => {
  const { cda, uids } = await setUp();
  expect(await uids("barista")).toEqual(["cafe"]);
  cda.publish("post", { ...cda.entry("post", "cpp"), members_only: true });
  cda.publish("person", { ...cda.entry("person", "eve"), members_only: false });
  cda.unpublish("person", "bob");
  later();
  expect([await uids("templates"), await uids("quokka"), await uids("barista")]).toEqual([
    [],
    ["linked"],
    [],
  ]);
});

test("refresh shows a change at once, and duplicates share their syncs", async () => {
  const { cda, uids, refresh } = await setUp();
  await refresh();
  expect(cda.requests).toEqual([]);
  await uids("coffee");
  cda.publish("post", post("new", "Lichen"));
  cda.clearRequests();
  await Promise.all(Array.from({ length: 50 }, refresh));
  expect(syncs(cda)).toBeLessThanOrEqual(2);
  cda.clearRequests();
  expect(await uids("lichen")).toEqual(["new"]);
  expect(cda.requests).toEqual([]);
});

test("a refused sync token and a changed schema each lead to a rebuild", async () => {
  const { cda, find } = await setUp();
  await find("coffee");
  cda.unpublish("post", "cafe");
  cda.expireSyncTokens();
  later();
  expect((await find("coffee")).total).toBe(0);

  const [type] = stack.contentTypes;
  cda.setContentType({ uid: "post", schema: type?.schema.filter(({ uid }) => uid !== "summary") ?? [] });
  later(600_000);
  expect((await find("templates")).total).toBe(0);
  expect(builds(cda)).toBe(3);
});

test("a refused token stops the replica, which backs off and recovers", async () => {
  const { cda, find } = await setUp();
  await find("coffee");
  cda.fail("401");
  later();
  cda.clearRequests();
  for (let round = 0; round < 10; round++) {
    await expect(find("coffee")).rejects.toMatchObject({ code: "cda_unauthorized" });
  }
  expect(syncs(cda) + builds(cda)).toBeLessThanOrEqual(3);
  cda.recover();
  later();
  expect(await find("coffee")).toMatchObject({ total: 1, partial: undefined });
});

test("a failed build does not answer as if it were whole", async () => {
  const { cda, find } = await setUp();
  cda.fail("401", { path: "/person/entries", times: 1 });
  expect((await find("templates")).partial).toBe(true);
  expect((await find("glaciologist")).total).toBe(1);
});

test.each([true, false])("a cancelled first search stops the build only in a tab (%s)", async (inTab) => {
  const { cda, find } = await setUp({ inTab });
  cda.delay(100);
  const caller = new AbortController();
  const first = find("coffee", { signal: caller.signal });
  await vi.waitFor(() => expect(builds(cda)).toBe(1), { interval: 5, timeout: 10_000 });
  caller.abort();
  await expect(first).rejects.toMatchObject({ name: "AbortError" });
  expect((await find("glaciologist")).total).toBe(1);
  expect(builds(cda)).toBe(inTab ? 2 : 1);
});

test("on a large stack the first search takes the live path while the build goes on", async () => {
  const { find, work } = await setUpLarge(900);
  expect((await find("river")).partial).toBe(true);
  await Promise.all(work);
  expect((await find("river")).total).toBeGreaterThan(0);
});

test.each([
  { entries: 900, inTab: true, warnings: 0 },
  { entries: 20_001, inTab: false, warnings: 1 },
])("declines to index $entries entries (in a tab: $inTab)", async ({ entries, inTab, warnings }) => {
  const { cda, warn, find } = await setUpLarge(entries, { inTab });
  for (const query of ["river", "water"]) {
    const { hits, partial } = await find(query);
    expect([hits.length, partial]).toEqual([10, true]);
    later();
  }
  // Only the first batch of each type was read, once.
  expect(cda.requests.filter(({ params }) => params.asc).length).toBeLessThanOrEqual(1);
  expect(warn.mock.calls).toEqual(Array(warnings).fill([expect.stringContaining("too large")]));
});

test("declines early when the text is too long, and tries again later", async () => {
  const { cda, warn } = await startCda();
  // Link targets count as markdown, but cost no time to index.
  const html = `<a href="/${"x".repeat(1000)}">a</a> `.repeat(1000);
  const uids = Array.from({ length: 120 }, (_, at) => `a${at}`);
  for (const uid of uids) cda.publish("post", post(uid, "Long", "", { html }));
  later(600_000);
  const { source } = connect({ stack: cda.stack, ...policy });
  const count = async () => (await source.overview({})).types[0].count;
  expect(await count()).toBeUndefined();
  expect(warn.mock.calls).toEqual([[expect.stringContaining("too large")]]);
  // Two answers were cut off for their size. The others held a small part of the 120 MB.
  const sizes = cda.requests.map(({ bytes }) => bytes).filter((bytes) => bytes < 4_000_000);
  expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThan(5_000_000);

  for (const uid of uids) cda.unpublish("post", uid);
  later(601_000);
  expect(await count()).toBe(12);
}, 120_000);

test("the default locale is built first, and an untranslated page is held once", async () => {
  const { cda } = await startCda();
  const index = createMemoryIndex();
  await updateIndex(connect({ stack: cda.stack, ...policy }).client, index);
  const store = await index.open();
  const bytes = store.bytes;
  await store.write({ locale: "de", put: [await store.get("en-us", "post/guide")], remove: [], revision: 0 });
  expect(store.bytes - bytes).toBe(1500);

  cda.clearRequests();
  await connect({ stack: cda.stack, ...policy }).find("café", { locale: "fr" });
  const scans = cda.requests.filter(({ params }) => params.asc).map(({ params }) => params.locale);
  expect([...new Set(scans)]).toEqual(["en-us", "fr-fr"]);
});

test("a locale whose build failed keeps none of its pages", async () => {
  const stack = generateStack({ entries: 90, contentTypes: 2, chars: 2000 });
  const { cda } = await startCda({ ...stack, locales: [{ code: "fr-fr" }] });
  const config = { stack: cda.stack, contentTypes: "pages", locales: ["en-us", "fr-fr"] };
  const { source } = connect(config);
  await source.overview({});
  for (let at = 0; at < 20; at++) cda.publish("article", post(`more${at}`, "More"));
  cda.fail("401", { path: "/article/entries", skip: 1 });
  await source.overview({ locale: "fr" });
  cda.recover();
  for (const { uid } of stack.entries.article_2["en-us"]) cda.deleteEntry("article_2", uid);
  later();
  expect((await source.overview({ locale: "fr" })).types.map(({ count }) => count)).toEqual([65, 0]);
});

test("a read does not wait for another locale's build", async () => {
  const { cda, source, find } = await setUp();
  await find("coffee");
  cda.fail("hang", { path: "/page/entries" });
  void find("café", { locale: "fr" }).catch(() => {});
  await expect.poll(() => cda.requests.some(({ params }) => params.locale === "fr-fr")).toBe(true);
  later();
  expect((await source.byUid({ contentType: "post", uid: "cpp" })).item.uid).toBe("cpp");
  expect(cda.requests.some(({ status, aborted }) => status === 0 && !aborted)).toBe(true);
});
