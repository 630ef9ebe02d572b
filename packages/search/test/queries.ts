import type { CdaConfig } from "@contentstack-webmcp/cda-queries";
import type { Site } from "@contentstack-webmcp/tools";
import { expect, test } from "vitest";
import { field, pageType, stackOf } from "../../../test-support/index.ts";
import { startCda } from "./fixture.ts";

const product = (uid, title, price, text = "") => ({ uid, title, price, text });
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const english = {
  product: [
    product("tent", "Ridge tent", 389),
    product("lamp", "Glow headlamp", 45, "It gives 400 lumens, and hangs under the roof of a tent."),
    product("clamp", "Steel clamp", 9, "See the contents."),
    product("platinum", "Halo ring", 900, "Cast in platinum."),
    ...many(7, (at) => product(`ring${at}`, `Gold ring ${at}`, 200)),
    product("diamond", "Night pendant", 700, "Set with black diamonds."),
    ...many(25, (at) => product(`cord${at}`, `Diamond on black cord ${at}`, 80)),
    product("leather", "Smith apron", 90, "Cut from leather."),
    product("linen", "Baker apron", 30, "Plain linen, with steel that is stainless."),
    product("waxed", "Potter apron", 50, "Wax-coated, with stainless steel rings."),
    product("half", "Pipe, 1/2 inch", 4),
    product("wide", "Pipe, 1-1/2 inch", 6),
  ],
  page: [
    { uid: "shipping", title: "Shipping", text: "Orders under 400 euros cost €5. A tent goes by road." },
  ],
};

const german = {
  product: [
    product("zelt", "Familienzelt Alm", 38_900),
    product("lampe", "Stirnlampe", 4500, "Mit 400 Lumen, unter 80 Gramm."),
    product("leder", "Lederschürze", 9000),
    product("leinen", "Leinenschürze", 3000),
  ],
};

/** What agents write in a query, which every store must understand alike. */
export function testQueries(open: (config: CdaConfig) => Pick<Site, "call"> | Promise<Pick<Site, "call">>) {
  async function setUp(locale = "en-us", entries = english, price = {}, options = { currency: "EUR" }) {
    const types = [
      pageType("product", field("price", "number", price), field("text")),
      pageType("page", field("text")),
    ];
    const inLocale = Object.entries(entries).map(([type, all]) => [type, { [locale]: all }]);
    const { cda } = await startCda(stackOf(types, Object.fromEntries(inLocale), { masterLocale: locale }));
    const fields = { "product.price": options };
    const site = await open({ stack: cda.stack, contentTypes: "pages", fields, limits: { perSecond: 9999 } });
    return async (query, more = {}) => {
      const { data, text } = await site.call("/search", { query, ...more });
      return { ...data, text, good: data.results.flatMap(({ uid, loose }) => (loose ? [] : uid)) };
    };
  }

  test("an amount of money is not searched for, and the answer gives its filter", async () => {
    const search = await setUp();
    for (const query of [
      "tent under 400 euros",
      "tent below €400",
      "tent 400 EUR or less",
      "ridge tent €400",
    ]) {
      const { good, advice } = await search(query);
      expect(good[0], query).toBe("tent");
      expect(advice, query).toMatch(/^Searched "(ridge )?tent" at any price/);
      const filters = JSON.parse(/\[\{.*\}\]/.exec(advice)[0]);
      expect(filters, query).toEqual([{ field: "price", op: "lte", value: 400 }]);
      const filtered = await search(query, { filters });
      expect([filtered.good[0], filtered.advice]).toEqual(["tent", undefined]);
    }
    for (const range of ["between 40 and 60 euros", "€40-60", "over €40 under €60"]) {
      expect(await search(`apron ${range}`), range).toMatchObject({
        good: { length: 3 },
        advice: expect.stringContaining('"gte","value":40},{"field":"price","op":"lte","value":60}'),
      });
    }
    expect((await search("tent under $400")).advice).toContain("price is in EUR");
    expect(await search("400 lumens")).toMatchObject({ good: ["lamp"], advice: undefined });
  });

  test("a hit that lacks the most telling word is loose, and says so", async () => {
    const { good, results, text } = await (await setUp())("platinum ring");
    expect(good).toEqual(["platinum"]);
    expect(results[1]).toMatchObject({ loose: true, lacks: ["platinum"] });
    expect(text).toContain('loose match | lacks "platinum"');
  });

  test("a good hit names a telling word that it lacks, unless another phrasing found it", async () => {
    const search = await setUp();
    expect((await search("gold halo")).results[0]).toMatchObject({ uid: "platinum", lacks: ["gold"] });
    expect((await search("marquee", { phrasings: ["tent"] })).results[0]).not.toHaveProperty("lacks");
  });

  test("says when a filter removes the best match", async () => {
    const search = await setUp();
    const under = (value) => search("tent", { filters: [{ field: "price", op: "lt", value }] });
    expect(await under(300)).toMatchObject({
      good: ["lamp"],
      advice: "The filters remove the best match: [Ridge tent](/tent) | price: €389.00",
    });
    expect((await under(400)).advice).toBeUndefined();
  });

  test("a quotation must stand word for word, however many pages hold its words", async () => {
    const search = await setUp();
    const { good, results } = await search('"black diamond"');
    expect(good).toEqual(["diamond"]);
    expect(results[1].lacks).toEqual(["black diamond"]);
    expect((await search("“diamond on black”")).good).toHaveLength(5);
    expect((await search('"diamond black"', { phrasings: ["pendant"] })).good).toEqual(["diamond"]);
  });

  test("a dash leaves out the pages that hold a word or a quotation", async () => {
    const search = await setUp();
    const uids = async (...args) => (await search(...args)).results.map(({ uid }) => uid).sort();
    expect(await uids("apron -leather", { phrasings: ["smith"] })).toEqual(["linen", "waxed"]);
    expect(await uids("apron -wax-coated -Linens")).toEqual(["leather"]);
    expect(await uids('apron -"stainless steel"')).toEqual(["leather", "linen"]);
    expect(await uids("apron - leather")).toContain("leather");
    await expect(search("-leather")).rejects.toMatchObject({ code: "invalid_input" });
  });

  test("a fraction is one number", async () => {
    const search = await setUp();
    for (const query of ["1-1/2 inch", "1 1/2 inch", "1½ inch pipe"])
      expect((await search(query)).good, query).toEqual(["wide"]);
    for (const query of ["1/2 inch", '½" pipe']) expect((await search(query)).good, query).toEqual(["half"]);
  });

  test("a word finds the compound that ends with it, but not any word that does", async () => {
    const search = await setUp();
    expect((await search("lamps")).results).toMatchObject([{ uid: "lamp" }]);
    expect((await search("lamp")).good).toEqual(["lamp"]);
    expect((await search("tent")).good).not.toContain("clamp");
  });

  test("all of it holds in another language, with prices in cents", async () => {
    const search = await setUp("de-ch", german, { display_name: "Preis (CHF cents)" }, {});
    const { good, advice } = await search("Zelt unter 399,50 Franken");
    expect(good).toEqual(["zelt"]);
    expect(advice).toContain('{"field":"price","op":"lte","value":39950}');
    expect((await search("Schürze -Leder")).good).toEqual(["leinen"]);
    expect((await search("„400 Lumen“")).good).toEqual(["lampe"]);
  });
}
