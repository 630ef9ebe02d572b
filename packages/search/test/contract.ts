import type { CdaConfig } from "@contentstack-webmcp/cda-queries";
import { createContentSource, type SearchIndex, updateIndex } from "@contentstack-webmcp/search";
import { generateStack } from "cda-emulator";
import { expect, onTestFinished, test, vi } from "vitest";
import { field, pageType, setUp as setUpStack, stackOf } from "../../../test-support/index.ts";
import spellings from "./cases/spellings.json";
import { testFilters } from "./filter-cases.ts";
import { connect, later, policy, post, stack, startCda } from "./fixture.ts";

const generated = {
  data: generateStack({ entries: 350, chars: 300 }),
  policy: { contentTypes: ["article"] },
};

/** What every index must do, tested through `updateIndex` and `createSearch`. */
export function testIndexContract(createIndex: () => SearchIndex): void {
  async function setUp(overrides: Partial<CdaConfig> = {}) {
    const { cda, warn } = await startCda();
    const index = createIndex();
    const config = { stack: cda.stack, ...policy, ...overrides };
    const site = connect(config, { index });
    await updateIndex(site.client, index);
    return { cda, warn, index, config, ...site };
  }

  testFilters(async (options) => {
    // A store that fails leaves the answer to the CDA, with a warning.
    const warn = vi.spyOn(console, "warn");
    onTestFinished(() => expect(warn.mock.calls).toEqual([]));
    const searchIndex = createIndex();
    const { client, site } = await setUpStack({ ...options, searchIndex });
    await updateIndex(client, searchIndex);
    return site;
  });

  test("finds words as people write them", async () => {
    const { uids, find } = await setUp();
    const expected = {
      "C++": ["cpp"],
      "c#": ["csharp"],
      CAFÉ: ["cafe"],
      "crepe hauptstrasse": ["cafe"],
      berry: ["vitamin"],
      templ: ["cpp"],
      cabages: ["vitamin"],
      dleegates: ["csharp"],
      東京: ["tokyo"],
      タワー: ["tokyo"],
      京都: ["kyoto"],
      iphone: ["tokyo"],
      "two words": ["phrase", "apart"],
      "When should I telephone the warden?": ["guide"],
      "the quasar of a nebula": [],
      "What is the coffee tariff on Peruvian exports?": [],
      prone: [],
    };
    for (const [query, hits] of Object.entries(expected)) expect(await uids(query), query).toEqual(hits);
    expect((await find("C++")).partial).toBeUndefined();
  });

  test.each(spellings)("$locale: $query for $text: $expected", async (one) => {
    const { locale, rival = "Something else" } = one;
    const entries = [
      { uid: "page", title: "Page", body: one.text },
      { uid: "rival", title: rival },
    ];
    const data = stackOf(
      [pageType("page", field("body"))],
      { page: { [locale]: entries } },
      { masterLocale: locale },
    );
    const searchIndex = createIndex();
    const { client, site } = await setUpStack({ stack: data, searchIndex });
    await updateIndex(client, searchIndex);
    const { results, partial, advice } = (await site.call("/search", { query: one.query })).data;
    const isAbsent = one.expected.startsWith("no hit");
    expect(results.find(({ loose }) => !loose)?.uid).toBe(isAbsent ? undefined : "page");
    expect(partial).toBeUndefined();
    if (!isAbsent) expect(advice).toBeUndefined();
  });

  test("covers embeds, references, asset titles and terms, and ranks a teaser below its article", async () => {
    const { uids } = await setUp();
    for (const query of ["glaciologist", "meadow", "Savoie"])
      expect(await uids(query), query).toEqual(["marmots"]);
    expect(await uids("barista")).toEqual(["cafe"]);
    expect(await uids("marmot")).toEqual(["marmots", "home"]);
    expect(await uids("hibernate burrows")).toEqual(["marmots", "home"]);
    expect(await uids("marmot", { contentType: "Pages" })).toEqual(["home"]);
  });

  test("gives a sitemap in parts that join up, without the pages that are noindex by default", async () => {
    const noIndex = { uid: "no_index", data_type: "boolean", field_metadata: { default_value: true } };
    const entries = Array.from({ length: 30 }, (_, at) => ({
      uid: `p${at}`,
      title: `P${at}`,
      no_index: at % 3 === 0,
    }));
    const { client } = await setUpStack({ stack: stackOf([pageType("page", noIndex)], { page: entries }) });
    const index = createIndex();
    await updateIndex(client, index);
    const source = createContentSource(client, { index });
    const part = async (offset: number, withNoindex = false) =>
      (await source.sitemap({ offset, limit: 8, withNoindex })).groups[0];
    const parts = await Promise.all([0, 8, 16, 24].map((offset) => part(offset)));
    expect(parts.map(({ total }) => total)).toEqual([20, 20, 20, 20]);
    expect(parts.flatMap(({ items }) => items.map(({ url }) => url)).sort()).toEqual(
      entries.flatMap(({ uid, no_index }) => (no_index ? [] : `/${uid}`)).sort(),
    );
    expect((await part(0, true)).total).toBe(30);
  });

  test("searches each locale with its fallback, once for each entry", async () => {
    const { find, uids } = await setUp();
    expect((await find("cheval hotel", { locale: "fr" })).hits).toMatchObject([
      { url: "/fr-fr/cafe", locale: "fr-fr" },
    ]);
    expect(await find("templates", { pageLanguage: "fr" })).toMatchObject({
      locale: "fr-fr",
      hits: [{ locale: "en-us" }],
    });
    expect(await uids("café", { locale: "fr-fr" })).toEqual(["cafe"]);
    expect(await uids("cheval")).toEqual([]);
  });

  test("matches nothing that the policy hides", async () => {
    const { uids } = await setUp();
    for (const query of ["zebrafish", "axolotl", "quokka", "capybara", "pangolin", "narwhal"]) {
      expect(await uids(query), query).toEqual([]);
    }
    expect(await uids("whistle")).toEqual(["marmots"]);
  });

  test("pages through every match once", async () => {
    const { cda } = await startCda(generated.data);
    const index = createIndex();
    const { client, find } = connect({ stack: cda.stack, ...generated.policy }, { index });
    expect(await updateIndex(client, index)).toEqual({ entries: 350, rebuilt: true });
    const { total = 0 } = await find("time");
    const seen: string[] = [];
    for (let hasMore = true; hasMore; ) {
      const page = await find("time", { offset: seen.length, limit: 7 });
      seen.push(...page.hits.map(({ uid }) => uid));
      hasMore = page.hasMore;
    }
    expect(total).toBeGreaterThan(45);
    expect([seen.length, new Set(seen).size]).toEqual([total, total]);
  });

  test("follows changes to entries, translations, embeds and assets", async () => {
    const { cda, uids, find } = await setUp({ exclude: undefined });
    expect(await uids("templates")).toEqual(["cpp"]);
    cda.publish("post", post("new", "Lichen"));
    cda.unpublish("post", "cpp");
    cda.deleteEntry("post", "csharp");
    cda.unpublish("post", "cafe", "fr-fr");
    cda.publish("person", { uid: "ann", title: "Ann", bio: "A botanist." });
    later();
    for (const locale of ["en-us", "fr-fr"]) {
      const found = await Promise.all(
        ["lichen", "programming", "coffee", "botanist", "glaciologist"].map((query) =>
          uids(query, { locale }),
        ),
      );
      expect(found).toEqual([["new"], [], ["cafe"], ["marmots"], []]);
    }
    cda.publishAsset({ ...stack.assets?.[0], uid: "photo", title: "Scree at noon" });
    later();
    expect(await find("scree")).toMatchObject({ hits: [{ uid: "marmots" }], total: 1 });
  });

  test("keeps its sync position for the next process", async () => {
    const { cda, index, config } = await setUp();
    const before = await updateIndex(connect(config).client, index);
    cda.publish("post", post("new", "Lichen"));
    cda.clearRequests();
    expect(await updateIndex(connect(config).client, index)).toEqual({
      entries: before.entries + 2,
      rebuilt: false,
    });
    expect(cda.requests.filter(({ params }) => params.asc || params.init)).toEqual([]);
  });

  test("never publishes half a build, and resumes it", async () => {
    const { cda } = await startCda(generated.data);
    const index = createIndex();
    const { client, find } = connect({ stack: cda.stack, ...generated.policy }, { index });
    cda.fail("401", { path: "/article/entries", skip: 2 });
    await expect(updateIndex(client, index)).rejects.toMatchObject({ code: "cda_unauthorized" });
    cda.recover();
    expect((await find("river")).partial).toBe(true);

    const [first] = generated.data.entries.article?.["en-us"]?.map(({ uid }) => uid).sort() ?? [];
    cda.unpublish("article", first as string);
    cda.clearRequests();
    expect(await updateIndex(client, index)).toEqual({ entries: 349, rebuilt: true });
    expect(cda.requests.filter(({ params }) => params.asc)).toHaveLength(3);
    expect((await find("river")).partial).toBeUndefined();
  });

  test("answers from the old build until a rebuild is whole", async () => {
    const { cda, client, index, find } = await setUp({ exclude: undefined });
    const whole = { hits: [{ uid: "marmots" }], total: 1 };
    cda.fail("401", { path: "/person/entries" });
    await expect(updateIndex(client, index, { rebuild: true })).rejects.toThrow();
    cda.recover();
    expect(await find("glaciologist")).toMatchObject(whole);
    await updateIndex(client, index, { rebuild: true });
    expect(await find("glaciologist")).toMatchObject(whole);
  });

  test("leaves an index of another policy, or with a refused token, to updateIndex", async () => {
    const { cda, warn, index, config } = await setUp();
    const { client, find } = connect({ ...config, excludeFields: ["post.summary"] }, { index });
    expect(await find("templates")).toMatchObject({ hits: [], partial: true });
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("contentstack-webmcp index"));
    expect((await updateIndex(client, index)).rebuilt).toBe(true);
    expect((await find("programming")).partial).toBeUndefined();

    cda.expireSyncTokens();
    later();
    expect((await find("programming")).partial).toBe(true);
    expect((await updateIndex(client, index)).rebuilt).toBe(true);
  });

  test("serves a server whose bundler rewrote exclude, but not one whose exclude decides otherwise", async () => {
    const { config, index } = await setUp({ exclude: ({ uid }) => uid === "cpp" });
    const deploy = (exclude) => connect({ ...config, exclude }, { index });
    const rewritten = deploy((e) => "cpp" === e.uid);
    expect(await rewritten.find("programming")).toMatchObject({ hits: [{ uid: "csharp" }], total: 1 });
    expect((await updateIndex(rewritten.client, index)).rebuilt).toBe(false);

    const narrowed = deploy(({ uid }) => ["cpp", "ann"].includes(uid));
    expect(JSON.stringify(await narrowed.find("hibernate marmots"))).not.toContain("glaciologist");
    expect((await narrowed.source.byUrl({ url: "/marmots" })).item.markdown).not.toContain("glaciologist");
    const readsMore = deploy((entry) => entry.uid === "cpp" || entry.members_only);
    expect(await readsMore.uids("axolotl")).toEqual([]);
    const widened = deploy(() => false);
    expect(await widened.uids("templates")).toEqual(["cpp"]);
    expect((await updateIndex(widened.client, index)).rebuilt).toBe(true);
  });

  test("answers reads, lists and dead links with no request", async () => {
    const { cda, source } = await setUp();
    await source.overview({});
    cda.clearRequests();
    expect((await source.byUrl({ url: "/FR/cafe/" })).item.title).toBe("Le meilleur café");
    expect((await source.byUid({ contentType: "post", uid: "cpp" })).item.url).toBe("/cpp");
    await expect(source.byUrl({ url: "/members" })).rejects.toMatchObject({ code: "not_found" });
    const filters = [{ field: "by", value: "bob" }];
    expect(await source.list({ contentType: "post", filters })).toMatchObject({
      items: [{ uid: "cafe" }],
      total: 1,
    });
    expect((await source.overview({})).types.map(({ count }) => count)).toEqual([12, 1]);
    expect(cda.requests).toEqual([]);
  });
}
